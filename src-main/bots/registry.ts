import type { BotMaker } from '../game/bot';
import { randomBot } from '../game/random-bot';

/** Our own bots, by game and name. Loaded on demand, since the app itself needs only their names. */
export const BOTS: Record<string, Record<string, BotMaker>> = {
  faraway: {
    random: randomBot,
    casual: async (options) => (await import('../games/faraway/bots/casual')).casualBot(options),
    master: async (options) => (await import('../games/faraway/bots/master')).masterBot(options),
  },
  labyrinth: {
    random: randomBot,
    casual: async (options) => (await import('../games/labyrinth/bots/casual')).casualBot(options),
    master: async (options) => (await import('../games/labyrinth/bots/master')).masterBot(options),
  },
};

export const BOT_NAMES = [...new Set(Object.values(BOTS).flatMap((bots) => Object.keys(bots)))];
