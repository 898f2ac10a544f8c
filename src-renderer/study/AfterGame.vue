<script setup lang="ts">
// What to do with a game that is over. That is decided at the big screen.
import { Plus, Sparkles } from '@lucide/vue';
import { useTable } from '../composables/table';
import { isDevice } from '../device/kind';
import { t } from '../i18n';
import RematchButton from '../network/RematchButton.vue';
import { useApp } from '../stores/app';
import { useStudy } from './study';

const app = useApp();
const { table } = useTable();
const { isOpen, startReview } = useStudy();
</script>

<template>
  <template v-if="!isDevice">
    <button v-if="!isOpen && table.hasAids" type="button" class="button" data-test="start-review" @click="startReview">
      <Sparkles aria-hidden="true" />{{ t('study.review.title') }}
    </button>
    <RematchButton v-if="app.game?.network?.rematch && !table.exercise" :status="app.game.network" />
    <button v-else-if="!table.exercise" type="button" class="button primary" @click="app.settingUp = true">
      <Plus aria-hidden="true" />{{ t('start.new') }}
    </button>
  </template>
</template>
