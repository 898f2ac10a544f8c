import { LayoutGrid, Puzzle } from '@lucide/vue';
import { defineAsyncComponent as lazy } from 'vue';
import type { Faraway } from '@shared/games/faraway/types';
import type { TableSnapshot } from '@shared/table';
import type { GameUi } from '../game-ui';
import { allFaceDown } from './table/face-down';

export const faraway: GameUi<Faraway> = {
  cover: lazy(() => import('./FarawayCover.vue')),
  variants: (['closed', 'below', 'stars'] as const).map((name) => ({
    name,
    title: `faraway.variants.${name}.title`,
    hint: `faraway.variants.${name}.hint`,
  })),
  presets: [
    { name: 'course', hint: 'faraway.presets.course', variants: [] },
    { name: 'box', hint: 'faraway.presets.box', variants: ['closed'] },
    { name: 'expansions', hint: 'faraway.presets.expansions', variants: ['closed', 'below', 'stars'] },
  ],
  options: lazy(() => import('./FarawayOptions.vue')),
  pieces: null,
  table: lazy(() => import('./FarawayGame.vue')),
  phone: lazy(() => import('./phone/FarawayPhone.vue')),
  prelude: (before, next) => allFaceDown(before as TableSnapshot<Faraway>, next as TableSnapshot<Faraway>),
  outcome: lazy(() => import('./scoring/SmallPad.vue')),
  pad: {
    hint: 'faraway.pad.hint',
    emptyRow: () => ({ regions: Array(8).fill(''), sanctuaries: [] }),
    form: lazy(() => import('./pad/RowForm.vue')),
    scores: lazy(() => import('./pad/PadScores.vue')),
  },
  rules: lazy(() => import('./FarawayRules.vue')),
  advice: async () => (await import('./advice')).advice,
  lesson: { invitation: 'faraway.learning.learn', bar: lazy(() => import('./learning/FarawayLesson.vue')) },
  puzzle: { bar: lazy(() => import('./learning/FarawayPuzzle.vue')) },
  daily: { bar: lazy(() => import('../../learning/DailyBar.vue')) },
  extras: {
    puzzles: {
      icon: Puzzle,
      label: 'learning.puzzles.link',
      dialog: lazy(() => import('./learning/FarawayPuzzles.vue')),
    },
    gallery: {
      icon: LayoutGrid,
      label: 'faraway.learning.gallery.link',
      dialog: lazy(() => import('./learning/CardGallery.vue')),
    },
  },
  dialect: {
    title: 'faraway.dialect.title',
    form: lazy(() => import('./DialectForm.vue')),
    warnings: ({ sanctuaries }) => (sanctuaries === 'any' ? ['faraway.dialect.sanctuaries.warning'] : []),
  },
};
