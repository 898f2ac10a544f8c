// The final leads of a game of the Labyrinth, which its rules do not tell.
import { join } from 'node:path';
import { range } from '../../src-main/base/lists';
import { Random } from '../../src-main/base/random';
import { casualBot } from '../../src-main/games/labyrinth/bots/casual';
import { Maze } from '../../src-main/games/labyrinth/bots/maze';
import { rules } from '../../src-main/games/labyrinth/rules';
import type { State } from '../../src-main/games/labyrinth/rules/state';
import { ROOT } from '../drive/launch';

/** The turns that a seat still needs if it plays on alone. */
async function turnsHome(end: State, seat: number): Promise<number> {
  const bot = casualBot({ random: new Random(seat), threads: 1 }, new Maze(join(ROOT, 'out/main')));
  const thinking = { deadline: Infinity, signal: new AbortController().signal, suggest() {} };
  let [state, turns] = [{ ...end, winner: null } as State, 0];
  for (; state.winner === null; turns++) {
    state = { ...state, toMove: seat };
    const turn = { game: rules.id, seat, view: rules.view(state, seat), legal: rules.legal(state) };
    state = rules.play(state, (await bot.think(turn, thinking)).move);
  }
  return turns;
}

export async function leadsInTurns(end: State): Promise<number[]> {
  const turns = await Promise.all(
    range(end.players.length).map((seat) => (seat === end.winner ? 0 : turnsHome(end, seat))),
  );
  return turns.map((own, seat) => Math.min(...turns.toSpliced(seat, 1)) - own);
}
