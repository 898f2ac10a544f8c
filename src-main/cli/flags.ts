// Flags that several commands share.
import { InvalidArgumentError, Option } from 'commander';
import { AUTO, type DialectChoices } from '@shared/network';
import { MAX_THINK_MS } from '@shared/pace';
import { english } from '@shared/translate';
import { listed } from '@shared/variants';
import { Refusal } from '../base/refusal';
import { knownBot } from '../bots/known';
import type { BotCommand } from '../bots/spawn';
import { checkVariants } from '../contract/variants';
import { DIALECT_SWITCHES, GAME_IDS, GAMES, moduleOf } from '../games/lookup';
import { folders } from '../storage/folders';
import { SettingsFile } from '../storage/settings-file';

export const wholeNumber = (least: number, most: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
};

export const gameFlag = () => new Option('--game <GAME>', 'which game').choices(GAME_IDS).default(GAME_IDS[0]);

export const thinkFlag = () =>
  new Option('--think-ms <MS>', 'the time for each turn').argParser(wholeNumber(1, MAX_THINK_MS)).default(MAX_THINK_MS);

export const secretFlag = () =>
  new Option('--secret <S>', 'the relay’s secret').env('SPIELTISCH_SECRET').makeOptionMandatory();

const listOf =
  <Item>(parse: (text: string) => Item) =>
  (text: string, earlier: Item[] = []) => [...earlier, ...text.split(',').map((item) => parse(item.trim()))];

/** Those of all games. Two games may share one. */
export function variantFlags(): Option[] {
  const flags = new Map(GAMES.flatMap(({ flags }) => flags).map((flag) => [flag.option, flag]));
  const names = GAMES.flatMap(({ rules: { id, variants } }) =>
    variants.length > 0 ? `${id}: ${variants.join(', ')}` : [],
  );
  return [
    new Option('--with <A,B>', `variants (${names.join('; ')})`).argParser(listOf(String)),
    ...[...flags.values()].map(({ option, help, range, isList }) => {
      if (!range) return new Option(`--${option}`, help);
      const number = wholeNumber(...range);
      return isList
        ? new Option(`--${option} <N,N>`, help).argParser(listOf(number))
        : new Option(`--${option} <N>`, help).argParser(number);
    }),
  ];
}

export function optionsFrom(game: string, flags: object): object {
  const { rules, flags: own } = moduleOf(game);
  const { with: wanted = [], ...others } = flags as { with?: string[] };
  const names = variantFlags().map((flag) => flag.attributeName());
  const given = Object.entries(others).filter(([name]) => names.includes(name));
  const stray = given.find(([name]) => !own.some(({ option }) => option === name))?.[0];
  if (stray) throw new Refusal('command.strayFlag', { flag: stray, game });
  checkVariants([...new Set(wanted)], rules.variants);
  // In one order, so that a run is the same however they were typed.
  const variants = rules.variants.filter((name) => wanted.includes(name));
  return { ...rules.defaultOptions, ...Object.fromEntries(given), ...listed(variants) };
}

export const dialectFlags = (): Option[] =>
  DIALECT_SWITCHES.map(({ name, placeholder, help, choices }) =>
    new Option(`--${name} <${placeholder}>`, help).choices([AUTO, ...choices]).default(AUTO),
  );

export const dialectFrom = (flags: object): DialectChoices =>
  Object.fromEntries(Object.entries(flags).filter(([flag]) => DIALECT_SWITCHES.some(({ name }) => name === flag)));

export const userSettings = (): SettingsFile =>
  new SettingsFile(folders(), (problem) => console.error(english(problem)));

/** A name that the app knows, or else a command for the shell. */
export async function botCommands(bots: string[], loaded?: SettingsFile): Promise<BotCommand[]> {
  const settings = loaded ?? userSettings();
  if (!loaded) await settings.load();
  return bots.map((bot) => knownBot(bot, settings.bots) ?? { line: bot });
}

function parseShard(text: string): [index: number, count: number] {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return [index, count];
  throw new InvalidArgumentError('It must be i/n, with i from 1 to n.');
}

export const shardFlag = (help: string) => new Option('--shard <i/n>', help).argParser(parseShard);

export const dealsFlag = () => new Option('--deals <N>', 'how many deals to play').argParser(wholeNumber(1, 1_000_000));

export const seedFlag = () =>
  new Option('--seed <N>', 'decides the deals').argParser(wholeNumber(0, 2 ** 31 - 1)).default(0);

export const jobsFlag = () => new Option('--jobs <N>', 'games at once').argParser(wholeNumber(1, 256)).default(1);
