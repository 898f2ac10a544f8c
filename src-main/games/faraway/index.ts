import { has } from '@shared/games/faraway/cards';
import type { Faraway } from '@shared/games/faraway/types';
import { allowsProofs, SWITCHES } from '@shared/games/faraway/dialect';
import type { GameModule } from '../../contract/module';
import { randomBot } from '../../contract/random-bot';
import { coach } from './coach';
import { rules } from './rules';
import type { State } from './rules/state';

const isPlainDuel = (state: State) =>
  state.players.length === 2 && allowsProofs(state.dialect) && !has(state, 'closed');

export const faraway: GameModule<Faraway, State> = {
  rules,
  flags: [{ option: 'advanced', help: 'Faraway: deal five cards and keep three' }],
  dialect: [
    { name: 'refill', placeholder: 'END', help: 'where the peer takes later centres from', choices: SWITCHES.refill },
    { name: 'sanctuaries', placeholder: 'WHICH', help: 'which ones the peer may keep', choices: SWITCHES.sanctuaries },
  ],
  proofs: {
    scope: 'two-player Faraway with open hands and without a dialect',
    coversGame: isPlainDuel,
    coversPosition: (state) => isPlainDuel(state) && state.reshuffle === null,
  },
  coach,
  ladder: { beginner: 554, novice: 759, casual: 1000, regular: 1222, expert: 1537, master: 1710 },
  extras: { gallery: 'menu.extras.faraway.gallery', puzzles: 'menu.extras.faraway.puzzles' },
  bots: {
    random: randomBot,
    gentle: async (options) => (await import('./bots/learners')).gentleBot(options),
    beginner: async (options) => (await import('./bots/learners')).beginnerBot(options),
    novice: async (options) => (await import('./bots/learners')).noviceBot(options),
    casual: async (options) => (await import('./bots/casual')).casualBot(options),
    regular: async (options) => (await import('./bots/levels')).regularBot(options),
    expert: async (options) => (await import('./bots/levels')).expertBot(options),
    master: async (options) => (await import('./bots/master')).masterBot(options),
  },
  codec: async () => (await import('./network')).codec,
  examiner: async () => (await import('./network/check')).examiner,
  lesson: async () => (await import('./learning/lesson')).lesson,
  pad: async () => (await import('./pad')).scorer,
  puzzles: async () => (await import('./learning/puzzles')).puzzles,
  starter: async (language) => (await import('./starter')).starter(language),
};
