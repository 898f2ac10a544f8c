import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../src-main/base/random';
import { rulesOf } from '../../src-main/games/lookup';
import { dealGame, toRecord, type LoadedGame } from '../../src-main/table/loaded-game';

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
  game = 'faraway',
  seed = 1,
  players = 2,
  options,
  names = NAMES,
  bots = [],
  moves = 0,
}: Sample): LoadedGame {
  const random = new Random(seed);
  const seats = names.slice(0, players).map((name, seat) => ({ name, bot: bots[seat] ?? null }));
  const dealt = dealGame(
    { game, seats, randomOrder: false, options: { ...rulesOf(game).defaultOptions, ...options } },
    random,
  );
  const { history } = dealt;
  while (history.cursor < moves && history.toMove !== null)
    history.play(random.pick(history.rules.legal(history.state)));
  return dealt;
}

let written = 0;

export function writeGame(folder: string, game: LoadedGame): string {
  const path = join(folder, `game-${++written}.spieltisch`);
  writeFileSync(path, JSON.stringify(toRecord(game)));
  return path;
}
