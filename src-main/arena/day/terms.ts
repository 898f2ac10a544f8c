// What follows from a day's terms, and how they are put to the groups.
import type { DayTerms, Group } from '@shared/day';
import { message, type Message } from '@shared/message';
import { repeatedName } from '@shared/names';
import { AUTO, type DialectChoices } from '@shared/network';
import { variantsOf } from '@shared/variants';
import { Refusal } from '../../base/refusal';
import { validate } from '../../base/validate';
import type { Codec } from '../../contract/codec';
import { moduleOf } from '../../games/lookup';
import { knockoutRounds, robinRounds } from './pairings';

/** With more, the day's file could outgrow what we read. */
const MOST_GAMES = 2000;

export function roundsOf({ format, rounds }: DayTerms, groups: number): number {
  if (format === 'knockout') return knockoutRounds(groups);
  if (format === 'robin') return robinRounds(groups);
  return rounds ?? Math.min(knockoutRounds(groups) + 1, robinRounds(groups));
}

export function gamesPlanned(terms: DayTerms, groups: number): number {
  const pairings = terms.format === 'knockout' ? groups - 1 : roundsOf(terms, groups) * Math.floor(groups / 2);
  return pairings * terms.gamesEach;
}

/** A late move is a fault, and the game goes on. After so long, it is lost. */
export const silenceMsOf = ({ limitMs }: DayTerms): number => 3 * limitMs;

/** Null if each program may have its own. */
export function fixedDialectOf({ game, dialect }: DayTerms): DialectChoices | null {
  const { dialect: switches } = moduleOf(game);
  const chosen = (name: string) => (dialect[name] === AUTO ? undefined : dialect[name]);
  if (!switches.some(({ name }) => chosen(name))) return null;
  return Object.fromEntries(switches.map(({ name, choices }) => [name, chosen(name) ?? choices[0]]));
}

export function checkPlan(terms: DayTerms, listed: Group[]): void {
  const groups = listed.length;
  if (repeatedName(listed.map(({ name }) => name)) !== undefined) throw new Refusal('day.unfit');
  const { rules, codec, dialect } = moduleOf(terms.game);
  if (!codec || variantsOf(validate(rules.schemas.options, terms.options, 'options')).length > 0)
    throw new Refusal('day.noMessages');
  const fixed = fixedDialectOf(terms);
  if (fixed && dialect.some(({ name, choices }) => !choices.includes(fixed[name]))) throw new Refusal('day.unfit');
  const most = robinRounds(groups);
  if (roundsOf(terms, groups) > most) throw new Refusal('day.tooManyRounds', { groups, most });
  const games = gamesPlanned(terms, groups);
  if (games > MOST_GAMES) throw new Refusal('day.tooManyGames', { games, most: MOST_GAMES });
}

export const codecFor = ({ game }: DayTerms): Promise<Codec> =>
  moduleOf(game).codec?.() ?? Promise.reject(new Refusal('day.noMessages'));

export const headlineOf = (terms: DayTerms, groups: number): Message =>
  message('day.headline', {
    format: message(`day.format.${terms.format}`),
    groups,
    games: terms.gamesEach,
  });

export function rulesText(terms: DayTerms, codec: Codec): Message[] {
  const { format, limitMs, walkoverMs, excludeOnFault, options } = terms;
  const fixed = Object.entries(fixedDialectOf(terms) ?? {}).flatMap(
    ([name, choice]) => codec.peers?.describe(name, choice) ?? [],
  );
  const minutes = walkoverMs / 60_000;
  const wait = Number.isInteger(minutes)
    ? message('day.minutes', { n: minutes })
    : message('seconds', { time: walkoverMs / 1000 });
  return [
    codec.describeOptions(options),
    message('day.rules.time', { seconds: limitMs / 1000, most: silenceMsOf(terms) / 1000 }),
    message('day.rules.walkover', { wait }),
    message(excludeOnFault ? 'day.rules.exclusion' : 'day.rules.noExclusion'),
    fixed.length > 0
      ? fixed.reduce((first, second) => message('both', { first, second }), message('day.rules.fixedDialect'))
      : message('day.rules.freeDialect'),
    message(`day.rules.${format}`),
    message('day.rules.ties'),
  ];
}
