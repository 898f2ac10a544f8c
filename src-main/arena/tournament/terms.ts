// When two tournaments are one: a folder keeps its terms and its entrants, whether it is extended or merged.
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Type } from '@sinclair/typebox';
import { printable, shorten } from '@shared/names';
import { Refusal } from '../../base/refusal';
import { validate } from '../../base/validate';
import { namesIn, onFile } from '../../storage/file-errors';
import { parseJson, readBytes } from '../../storage/read-json';
import { RECORD_EXTENSION } from '../../storage/record-file';
import { MOST_ENTRANTS, readTournament, Tournament, type Entrant } from './spec';

/** The games of one tournament differ in none of these. */
const TERMS = ['game', 'options', 'thinkMs', 'seed'] as const;
const NAMES_TOLD = 3;

type Contest = Pick<Tournament, (typeof TERMS)[number] | 'deals'> & { entrants: { name: string }[] };

const REPORT_FILE = 'standings.json';
const Report = Type.Object({
  ...Type.Pick(Tournament, [...TERMS, 'deals']).properties,
  standings: Type.Array(Type.Object({ name: Type.String() })),
});

function checkSame<T>(folder: string, keys: readonly (keyof T & string)[], one: T, other: T): void {
  const key = keys.find((term) => !isDeepStrictEqual(one[term], other[term]));
  if (key) throw new Refusal('command.otherRun', { path: printable(folder), key });
}

function checkContains(folder: string, whole: Contest, part: Contest): void {
  const path = printable(folder);
  checkSame(folder, TERMS, whole, part);
  const lost = part.entrants.filter(({ name }) => !whole.entrants.some((entrant) => entrant.name === name));
  const names = [
    ...lost.slice(0, NAMES_TOLD).map(({ name }) => shorten(name, 60)),
    ...(lost.length > NAMES_TOLD ? ['…'] : []),
  ];
  if (lost.length > 0) throw new Refusal('command.entrantsLeftOut', { path, names: names.join(', ') });
  if (part.deals > whole.deals) throw new Refusal('command.fewerDeals', { path, deals: part.deals });
}

/** Refuses a folder in which this tournament's standings would replace or hide other results. */
export async function checkRoomFor(folder: string, tournament: Contest): Promise<void> {
  const earlier = await readTournament(folder);
  const names = await namesIn(folder);
  if (earlier) checkContains(folder, tournament, earlier);
  else if (names.some((name) => name.endsWith(`.${RECORD_EXTENSION}`)))
    throw new Refusal('command.otherGames', { path: printable(folder) });
  if (!names.includes(REPORT_FILE)) return;
  // A merge may have left the standings of more entrants there. Damaged ones beside a tournament are made again.
  const path = join(folder, REPORT_FILE);
  const reading = onFile(printable(path), async () => validate(Report, parseJson(await readBytes(path))));
  const report = await (earlier ? reading.catch(() => null) : reading);
  if (report) checkContains(folder, tournament, { ...report, entrants: report.standings });
}

/** All entrants and deals of some folders, in whatever order they are named. */
export function merged(parts: { folder: string; tournament: Tournament }[], exclusion: true | undefined): Tournament {
  const [{ tournament: first }] = parts;
  for (const { folder, tournament } of parts)
    checkSame(folder, exclusion ? TERMS : [...TERMS, 'excludeOnFault'], first, tournament);
  const lists = parts
    .map(({ tournament }) => tournament.entrants)
    .sort((a, b) => b.length - a.length || (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
  const byName = new Map<string, Entrant>();
  for (const entrant of lists.flat()) if (!byName.has(entrant.name)) byName.set(entrant.name, entrant);
  const all = [...byName.values()];
  if (all.length > MOST_ENTRANTS) throw new Refusal('board.crowded', { most: MOST_ENTRANTS });
  const isShared = (one: Entrant) => all.some((other) => other !== one && other.title === one.title);
  return {
    ...first,
    deals: Math.max(...parts.map(({ tournament }) => tournament.deals)),
    excludeOnFault: exclusion ?? first.excludeOnFault,
    entrants: all.map((entrant) => (isShared(entrant) ? { ...entrant, title: entrant.name } : entrant)),
  };
}
