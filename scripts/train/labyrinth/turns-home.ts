// The final leads of a game of the Labyrinth, which its rules do not tell.
import { range } from '../../../src-main/base/lists';
import { Random } from '../../../src-main/base/random';
import { casualBot } from '../../../src-main/games/labyrinth/bots/casual';
import { rules } from '../../../src-main/games/labyrinth/rules';
import type { State } from '../../../src-main/games/labyrinth/rules/state';
import { builtMaze, moveOf } from './self-play';

/** The turns that a seat still needs if it plays on alone. */
async function turnsHome(end: State, seat: number): Promise<number> {
  const bot = casualBot({ random: new Random(seat), threads: 1 }, builtMaze());
  let [state, turns] = [{ ...end, winner: null } as State, 0];
  for (; state.winner === null; turns++) {
    state = { ...state, toMove: seat };
    state = rules.play(state, await moveOf(bot, state, seat));
  }
  return turns;
}

export async function leadsInTurns(end: State): Promise<number[]> {
  const turns = await Promise.all(
    range(end.players.length).map((seat) => (seat === end.winner ? 0 : turnsHome(end, seat))),
  );
  return turns.map((own, seat) => Math.min(...turns.toSpliced(seat, 1)) - own);
}
