import { defineAsyncComponent } from 'vue';
import de from '@shared/locales/de/labyrinth';
import learningDe from '@shared/locales/de/labyrinth-learning';
import en from '@shared/locales/en/labyrinth';
import learningEn from '@shared/locales/en/labyrinth-learning';
import type { GameUi } from '../game-ui';

export const labyrinthUi: GameUi = {
  messages: { en: { ...en, learning: learningEn }, de: { ...de, learning: learningDe } },
  cover: defineAsyncComponent(() => import('./LabyrinthCover.vue')),
  options: defineAsyncComponent(() => import('./LabyrinthOptions.vue')),
  piece: defineAsyncComponent(() => import('./board/PawnIcon.vue')),
  table: defineAsyncComponent(() => import('./LabyrinthGame.vue')),
  rules: defineAsyncComponent(() => import('./LabyrinthRules.vue')),
  guides: { lesson: defineAsyncComponent(() => import('./learning/LabyrinthLesson.vue')) },
};
