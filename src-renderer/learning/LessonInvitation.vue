<script setup lang="ts">
import { GraduationCap, X } from '@lucide/vue';
import IconButton from '../components/IconButton.vue';
import { GAME_UIS } from '../games/lookup';
import { t } from '../i18n';
import { useApp } from '../stores/app';
import { startLesson } from './start';

const app = useApp();
const taught = app.environment.games.flatMap(({ id }) => {
  const { lesson } = GAME_UIS[id];
  return lesson ? [{ id, label: lesson.invitation }] : [];
});
</script>

<template>
  <section class="invitation panel" data-test="invitation">
    <GraduationCap aria-hidden="true" />
    <div>
      <h2>{{ t('learning.invitation') }}</h2>
      <p class="soft">{{ t('learning.invitationDetail') }}</p>
      <div class="games">
        <button v-for="{ id, label } in taught" :key="id" type="button" class="button" @click="startLesson(id)">
          {{ t(label) }}
        </button>
      </div>
    </div>
    <IconButton class="soft" :icon="X" :label="t('learning.decline')" @press="app.prefer({ offerLessons: false })" />
  </section>
</template>

<style scoped>
.invitation {
  display: grid;
  grid-template-columns: auto 1fr auto;
  gap: var(--s3);
  align-items: start;
  padding: var(--s3) var(--s2) var(--s3) var(--s3);
  box-shadow: inset 0 0 0 0.07rem color-mix(in srgb, var(--advice) 45%, var(--panel));

  > .lucide {
    color: var(--advice);
    font-size: calc(1.4 * var(--type));
  }
}

h2 {
  font-size: calc(1.2 * var(--type));
}

.games {
  display: flex;
  flex-wrap: wrap;
  gap: var(--s2);
  margin-top: var(--s3);
}
</style>
