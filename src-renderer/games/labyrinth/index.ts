import { Puzzle } from '@lucide/vue';
import { defineAsyncComponent as lazy } from 'vue';
import type { Labyrinth } from '@shared/games/labyrinth/types';
import type { GameUi } from '../game-ui';

export const labyrinth: GameUi<Labyrinth> = {
  cover: lazy(() => import('./LabyrinthCover.vue')),
  variants: (['boxed', 'anyOrder', 'noWayHome', 'openTargets', 'handicap'] as const).map((name) => ({
    name,
    title: `labyrinth.variants.${name}.title`,
    hint: `labyrinth.variants.${name}.hint`,
  })),
  presets: [
    { name: 'course', hint: 'labyrinth.presets.course', variants: [] },
    { name: 'box', hint: 'labyrinth.presets.box', variants: ['boxed'] },
    {
      name: 'children',
      hint: 'labyrinth.presets.children',
      variants: ['boxed', 'anyOrder', 'noWayHome', 'openTargets'],
    },
  ],
  options: lazy(() => import('./LabyrinthOptions.vue')),
  pieces: {
    icon: lazy(() => import('./board/PawnIcon.vue')),
    names: {
      red: 'labyrinth.pieces.red',
      yellow: 'labyrinth.pieces.yellow',
      green: 'labyrinth.pieces.green',
      blue: 'labyrinth.pieces.blue',
    },
  },
  table: lazy(() => import('./LabyrinthGame.vue')),
  phone: lazy(() => import('./LabyrinthPhone.vue')),
  prelude: null,
  outcome: null,
  pad: null,
  rules: lazy(() => import('./LabyrinthRules.vue')),
  advice: async () => (await import('./advice')).advice,
  lesson: { invitation: 'labyrinth.learning.learn', bar: lazy(() => import('./learning/LabyrinthLesson.vue')) },
  puzzle: { bar: lazy(() => import('./learning/LabyrinthPuzzle.vue')) },
  daily: null,
  extras: {
    puzzles: {
      icon: Puzzle,
      label: 'learning.puzzles.link',
      dialog: lazy(() => import('./learning/LabyrinthPuzzles.vue')),
    },
  },
  dialect: null,
};
