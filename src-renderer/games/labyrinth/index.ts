import { defineAsyncComponent } from 'vue';
import type { GameUi } from '..';
import learningDe from './learning/locales/de';
import learningEn from './learning/locales/en';
import de from './locales/de';
import en from './locales/en';

export const labyrinthUi: GameUi = {
  messages: { en: { ...en, learning: learningEn }, de: { ...de, learning: learningDe } },
  cover: defineAsyncComponent(() => import('./LabyrinthCover.vue')),
  options: defineAsyncComponent(() => import('./LabyrinthOptions.vue')),
  piece: defineAsyncComponent(() => import('./board/PawnIcon.vue')),
  table: defineAsyncComponent(() => import('./LabyrinthGame.vue')),
  rules: defineAsyncComponent(() => import('./LabyrinthRules.vue')),
  guides: { lesson: defineAsyncComponent(() => import('./learning/LabyrinthLesson.vue')) },
};
