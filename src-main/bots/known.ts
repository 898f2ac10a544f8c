import type { OwnBot } from '@shared/settings';
import { BOT_NAMES } from '../games/lookup';
import type { BotCommand } from './spawn';

/** One of our bots, or one that the user has added in the settings. */
export function knownBot(name: string, ownBots: readonly OwnBot[]): BotCommand | null {
  if (BOT_NAMES.includes(name)) return { builtIn: name };
  const own = ownBots.find((bot) => bot.name === name);
  return own ? { line: own.command } : null;
}
