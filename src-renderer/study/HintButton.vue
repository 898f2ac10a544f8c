<script setup lang="ts">
import { Lightbulb } from '@lucide/vue';
import BarButton from '../components/BarButton.vue';
import { whilePressed } from '../composables/hold';
import { useKey } from '../composables/keys';
import { t } from '../i18n';
import { useStudy } from './study';

const { isOffered, isOpen, press } = useStudy().hints;
useKey('i', press);
</script>

<template>
  <BarButton
    :icon="Lightbulb"
    :label="t('study.hint.ask')"
    keys="I"
    :off="!isOffered"
    :aria-pressed="isOpen"
    data-test="hint"
    v-on="whilePressed(press)"
  />
</template>
