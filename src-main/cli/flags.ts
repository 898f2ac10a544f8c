// Flags that several commands share.
import { join } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import { MAX_THINK_MS } from '@shared/pace';
import { Refusal } from '../base/refusal';
import { knownBot } from '../bots/known';
import type { BotCommand } from '../bots/spawn';
import type { Rules } from '../game/rules';
import { GAMES } from '../games/lookup';
import { folders } from '../storage/folders';
import { SettingsFile } from '../storage/settings-file';

export const wholeNumber = (least: number, most: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
};

export const gameFlag = () => new Option('--game <GAME>').choices(GAMES.map(({ id }) => id)).default(GAMES[0].id);

export const thinkFlag = () =>
  new Option('--think-ms <MS>', 'the time for each turn').argParser(wholeNumber(1, MAX_THINK_MS)).default(MAX_THINK_MS);

export const secretFlag = () =>
  new Option('--secret <S>', 'the relay’s secret').env('SPIELTISCH_SECRET').makeOptionMandatory();

/** Each is named as the option of a game that it sets. */
export const variantFlags = () => [
  new Option('--advanced', 'Faraway: deal five cards and keep three'),
  new Option('--cards <N>', 'Labyrinth: treasure cards for each player').argParser(wholeNumber(1, 12)),
];

export function optionsFrom(rules: Rules, flags: object): object {
  const names = variantFlags().map((flag) => flag.attributeName());
  const given = Object.entries(flags).filter(([name]) => names.includes(name));
  const stray = given.find(([name]) => !(name in rules.defaultOptions))?.[0];
  if (stray) throw new Refusal(`--${stray} does not apply to ${rules.id}.`, `--${stray} gilt nicht für ${rules.id}.`);
  return { ...rules.defaultOptions, ...Object.fromEntries(given) };
}

/** A name that the app knows, or else a command for the shell. */
export async function botCommands(bots: string[]): Promise<BotCommand[]> {
  const settings = new SettingsFile(join(folders().profile, 'settings.json'), ({ en }) => console.error(en));
  if (bots.some((bot) => !knownBot(bot, []))) await settings.load();
  return bots.map((bot) => knownBot(bot, settings.current.bots) ?? { line: bot });
}
