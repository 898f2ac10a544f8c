import { LayoutGrid, Puzzle } from '@lucide/vue';
import { defineAsyncComponent } from 'vue';
import de from '@shared/locales/de/faraway';
import learningDe from '@shared/locales/de/faraway-learning';
import en from '@shared/locales/en/faraway';
import learningEn from '@shared/locales/en/faraway-learning';
import type { GameUi } from '../game-ui';

export const farawayUi: GameUi = {
  messages: { en: { ...en, learning: learningEn }, de: { ...de, learning: learningDe } },
  cover: defineAsyncComponent(() => import('./FarawayCover.vue')),
  options: defineAsyncComponent(() => import('./FarawayOptions.vue')),
  table: defineAsyncComponent(() => import('./FarawayGame.vue')),
  rules: defineAsyncComponent(() => import('./FarawayRules.vue')),
  guides: {
    lesson: defineAsyncComponent(() => import('./learning/FarawayLesson.vue')),
    puzzle: defineAsyncComponent(() => import('./learning/PuzzleBar.vue')),
  },
  extras: {
    puzzles: { icon: Puzzle, dialog: defineAsyncComponent(() => import('./learning/PuzzleDialog.vue')) },
    gallery: { icon: LayoutGrid, dialog: defineAsyncComponent(() => import('./learning/CardGallery.vue')) },
  },
};
