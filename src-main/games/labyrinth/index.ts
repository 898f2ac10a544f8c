import { TREASURE_COUNT } from '@shared/games/labyrinth/tiles';
import type { Labyrinth } from '@shared/games/labyrinth/types';
import type { GameModule } from '../../contract/module';
import { randomBot } from '../../contract/random-bot';
import { coach } from './coach';
import { rules } from './rules';
import type { State } from './rules/state';

export const labyrinth: GameModule<Labyrinth, State> = {
  rules,
  flags: [
    { option: 'cards', help: 'Labyrinth: treasure cards for each player', range: [1, TREASURE_COUNT / 2] },
    {
      option: 'stacks',
      help: 'Labyrinth, with handicap: treasure cards seat by seat (default: half for the first)',
      range: [1, TREASURE_COUNT - 1],
      isList: true,
    },
  ],
  dialect: [],
  proofs: null,
  coach,
  ladder: { beginner: 722, novice: 873, casual: 1000, regular: 1275, expert: 1647, master: 1867 },
  extras: { puzzles: 'menu.extras.labyrinth.puzzles' },
  bots: {
    random: randomBot,
    gentle: async (options) => (await import('./bots/levels')).gentleBot(options),
    beginner: async (options) => (await import('./bots/levels')).beginnerBot(options),
    novice: async (options) => (await import('./bots/levels')).noviceBot(options),
    casual: async (options) => (await import('./bots/casual')).casualBot(options),
    regular: async (options) => (await import('./bots/levels')).regularBot(options),
    expert: async (options) => (await import('./bots/levels')).expertBot(options),
    master: async (options) => (await import('./bots/master')).masterBot(options),
  },
  codec: null,
  examiner: null,
  lesson: async () => (await import('./learning/lesson')).lesson,
  pad: null,
  puzzles: async () => (await import('./learning/puzzles')).loadPuzzles(),
  starter: null,
};
