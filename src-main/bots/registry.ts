import type { BotMaker } from './bot';
import { randomBot } from './random';

/** Our own bots, by game and name. Loaded on demand, since the app itself needs only their names. */
export const BOTS: Record<string, Record<string, BotMaker>> = {
  faraway: {
    random: randomBot,
    casual: async (options) => (await import('./faraway/casual')).casualBot(options),
    master: async (options) => (await import('./faraway/master')).masterBot(options),
  },
  labyrinth: {
    random: randomBot,
    casual: async (options) => (await import('./labyrinth/casual')).casualBot(options),
    master: async (options) => (await import('./labyrinth/master')).masterBot(options),
  },
};

export const BOT_NAMES = [...new Set(Object.values(BOTS).flatMap((bots) => Object.keys(bots)))];
