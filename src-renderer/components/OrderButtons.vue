<script setup lang="ts">
import { ChevronDown, ChevronUp } from '@lucide/vue';
import { t } from '../i18n';
import IconButton from './IconButton.vue';

defineProps<{ seat: number; seats: number }>();
defineEmits<{ move: [to: number] }>();
</script>

<template>
  <span data-repeats>
    <IconButton
      :icon="ChevronUp"
      :label="t('setup.earlier', { n: seat + 1 })"
      :off="seat === 0"
      @press="$emit('move', seat - 1)"
    />
    <IconButton
      :icon="ChevronDown"
      :label="t('setup.later', { n: seat + 1 })"
      :off="seat === seats - 1"
      @press="$emit('move', seat + 1)"
    />
  </span>
</template>
