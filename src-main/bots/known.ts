import type { OwnBot } from '@shared/settings';
import { BOT_NAMES } from '../games/lookup';
import type { BotCommand } from './spawn';

/** A bot that the user has added, or one of ours. The user's comes first, since it may be older than a level's name. */
export function knownBot(name: string, ownBots: readonly OwnBot[]): BotCommand | null {
  const own = ownBots.find((bot) => bot.name === name);
  if (own) return { line: own.command };
  return BOT_NAMES.includes(name) ? { builtIn: name } : null;
}
