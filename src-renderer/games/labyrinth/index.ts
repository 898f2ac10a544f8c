import { defineAsyncComponent } from 'vue';
import type { GameUi } from '..';
import de from './locales/de';
import en from './locales/en';

export const labyrinthUi: GameUi = {
  messages: { en, de },
  cover: defineAsyncComponent(() => import('./LabyrinthCover.vue')),
  options: defineAsyncComponent(() => import('./LabyrinthOptions.vue')),
  piece: defineAsyncComponent(() => import('./board/PawnIcon.vue')),
  table: defineAsyncComponent(() => import('./LabyrinthGame.vue')),
  rules: defineAsyncComponent(() => import('./LabyrinthRules.vue')),
};
