<script setup lang="ts">
// The ways to learn one game, under its cover on the start screen.
import { GraduationCap } from '@lucide/vue';
import { GAME_UIS } from '../games/game-ui';
import { t } from '../i18n';
import { useApp } from '../stores/app';
import { startLesson } from './start';

defineProps<{ game: string }>();
const app = useApp();
</script>

<template>
  <div role="group" :aria-label="t(`${game}.learning.learn`)">
    <button
      v-if="GAME_UIS[game].guides?.lesson"
      type="button"
      class="button quiet"
      :data-lesson="game"
      @click="startLesson(game)"
    >
      <GraduationCap aria-hidden="true" />{{ t('learning.lesson') }}
    </button>
    <button
      v-for="({ icon }, name) in GAME_UIS[game].extras"
      :key="name"
      type="button"
      class="button quiet"
      :data-test="name"
      @click="app.dialog = name"
    >
      <component :is="icon" aria-hidden="true" />{{ t(`${game}.learning.${name}.link`) }}
    </button>
  </div>
</template>
