import type { BotMaker } from './bot';
import { randomBot } from './random';

/** Our own bots, by game and name. */
export const BOTS: Record<string, Record<string, BotMaker>> = {
  faraway: { random: randomBot },
};

export const BOT_NAMES = [...new Set(Object.values(BOTS).flatMap((bots) => Object.keys(bots)))];
