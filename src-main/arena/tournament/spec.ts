// What a tournament is, and where in its folder each part lies.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { Type, type Static } from '@sinclair/typebox';
import { range } from '../../base/lists';
import { readIfThere } from '../../storage/read-json';
import { publishFile } from '../../storage/write-file';
import type { ArenaSpec } from '../spec';

export const MOST_ENTRANTS = 100;
const SPEC_FILE = 'tournament.json';

/** `name` is unique, and `bot` is as it was typed. */
const Entrant = Type.Object({ name: Type.String(), bot: Type.String(), title: Type.String() });
export type Entrant = Static<typeof Entrant>;

export const Tournament = Type.Object({
  version: Type.Literal(1),
  game: Type.String(),
  options: Type.Object({}),
  thinkMs: Type.Integer(),
  seed: Type.Integer(),
  deals: Type.Integer({ minimum: 1 }),
  excludeOnFault: Type.Boolean(),
  entrants: Type.Array(Entrant, { minItems: 2, maxItems: MOST_ENTRANTS }),
});
export type Tournament = Static<typeof Tournament>;

export interface Pairing {
  entrants: Entrant[];
  run: ArenaSpec;
  /** Within the tournament's. It depends on these two alone, so entrants can be added later. */
  folder: string;
}

/** Round by round, so that everybody has played about equally often at any time. */
export function pairingsOf({ game, options, thinkMs, seed, entrants: all }: Tournament): Pairing[] {
  const sorted = all.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const pairs = range(sorted.length).flatMap((b) => range(b).map((a) => [a, b]));
  const roundOf = ([a, b]: number[]) => (a + b) % sorted.length;
  return pairs
    .sort((x, y) => roundOf(x) - roundOf(y))
    .map((pair) => {
      const entrants = pair.map((index) => sorted[index]);
      const bots = entrants.map(({ name }) => name);
      const words = bots.map((name) => name.replace(/\W+/g, '_').slice(-24));
      const hash = createHash('sha256').update(JSON.stringify(bots)).digest('hex').slice(0, 8);
      return {
        entrants,
        run: { game, bots, players: 2, options, thinkMs, seed },
        folder: join('games', [...words, hash].join('-')),
      };
    });
}

export const gamesIn = ({ entrants: { length }, deals }: Tournament): number => length * (length - 1) * deals;

/** Null if the folder holds no tournament. */
export const readTournament = (folder: string): Promise<Tournament | null> =>
  readIfThere(join(folder, SPEC_FILE), Tournament);

export const writeTournament = (folder: string, tournament: Tournament): Promise<void> =>
  publishFile(join(folder, SPEC_FILE), `${JSON.stringify(tournament, null, 2)}\n`);
