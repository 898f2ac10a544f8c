import { LayoutGrid, Puzzle } from '@lucide/vue';
import { defineAsyncComponent } from 'vue';
import type { GameUi } from '..';
import learningDe from './learning/locales/de';
import learningEn from './learning/locales/en';
import de from './locales/de';
import en from './locales/en';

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
