<script setup lang="ts">
// The ways to learn one game, under its cover on the start screen.
import { GraduationCap } from '@lucide/vue';
import type { GameId } from '@shared/game';
import { GAME_UIS } from '../games/lookup';
import { t } from '../i18n';
import { useApp } from '../stores/app';
import { startLesson } from './start';

defineProps<{ game: GameId }>();
const app = useApp();
</script>

<template>
  <div role="group" :aria-label="t(`${game}.title`)">
    <button
      v-if="GAME_UIS[game].lesson"
      type="button"
      class="button quiet"
      :data-lesson="game"
      @click="startLesson(game)"
    >
      <GraduationCap aria-hidden="true" />{{ t('learning.lesson') }}
    </button>
    <button
      v-for="({ icon, label }, name) in GAME_UIS[game].extras"
      :key="name"
      type="button"
      class="button quiet"
      :data-test="name"
      @click="app.dialog = { game, name }"
    >
      <component :is="icon" aria-hidden="true" />{{ t(label) }}
    </button>
  </div>
</template>
