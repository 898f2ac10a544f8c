import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../src-main/base/random';
import { rulesOf } from '../../src-main/games/lookup';
import { dealMatch } from '../../src-main/match/dealing';
import type { Match } from '../../src-main/match/match';
import { toRecord } from '../../src-main/record/write';

export const NAMES = ['Mara', 'Jonas', 'Yuki', 'Amir', 'Friederike', 'Tom', 'Lena'];

export interface Sample {
  game?: string;
  seed?: number;
  players?: number;
  options?: object;
  names?: string[];
  bots?: (string | null)[];
  /** How many random moves to play, at most. */
  moves?: number;
}

/** A seeded game of random moves. */
export function sampleGame({
  game: id = 'faraway',
  seed = 1,
  players = 2,
  options,
  names = NAMES,
  bots = [],
  moves = 0,
}: Sample): Match {
  const random = new Random(seed);
  const seats = names.slice(0, players).map((name, seat) => ({ name, bot: bots[seat] ?? null }));
  const game = dealMatch(
    { game: id, seats, randomOrder: false, options: { ...rulesOf(id).defaultOptions, ...options } },
    random,
  );
  const { present } = game;
  while (present.at < moves && present.toMove !== null) game.play(random.pick(present.rules.legal(present.state)));
  return game;
}

let written = 0;

export function writeGame(folder: string, game: Match): string {
  const path = join(folder, `game-${++written}.spieltisch`);
  writeFileSync(path, JSON.stringify(toRecord(game)));
  return path;
}
