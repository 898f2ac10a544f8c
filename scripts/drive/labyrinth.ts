// Labyrinth positions that random moves would hardly reach.
import { sameCell } from '@shared/games/labyrinth/tiles';
import type { LabyrinthMove } from '@shared/games/labyrinth/types';
import { bestOf, sum } from '../../src-main/base/lists';
import { Random } from '../../src-main/base/random';
import { rules as labyrinth } from '../../src-main/games/labyrinth/rules';
import type { State } from '../../src-main/games/labyrinth/rules/state';
import type { Match } from '../../src-main/match/match';
import { sampleGame, type Sample } from './records';

/** A move that finds the target or wins, if there is one. */
export function eagerMove(state: State, random: Random): LabyrinthMove {
  const seat = state.toMove ?? 0;
  const moves = random.shuffled(labyrinth.legal(state));
  const gains = (after: State) =>
    after.winner !== null || after.players[seat].finds.length > state.players[seat].finds.length;
  return moves.find((move) => gains(labyrinth.play(state, move))) ?? moves[0];
}

export function labyrinthRace({ moves = 0, ...sample }: Sample): Match {
  const game = sampleGame({ game: 'labyrinth', ...sample });
  const { present } = game;
  const random = new Random(sample.seed ?? 1);
  while (present.at < moves && present.toMove !== null) game.play(eagerMove(present.state as State, random));
  return game;
}

/** All four pawns on one cell. */
export function labyrinthHuddle(): Match {
  const game = sampleGame({ game: 'labyrinth', players: 4 });
  const { present } = game;
  const random = new Random(1);
  const spread = ({ players }: State) => sum(players.map(({ at }) => Math.abs(at[0] - 2) + Math.abs(at[1] - 2)));
  for (
    let state = present.state as State;
    !state.players.every(({ at }) => sameCell(at, [2, 2]));
    state = present.state as State
  ) {
    const before = state;
    game.play(bestOf(random.shuffled(labyrinth.legal(before)), (move) => -spread(labyrinth.play(before, move))));
  }
  return game;
}

/** A first turn in which this move finds the target, with the spare as it lies. */
export function labyrinthWithinReach(bots: Sample['bots']): { game: Match; seed: number; move: LabyrinthMove } {
  for (let seed = 0; ; seed++) {
    const game = sampleGame({ game: 'labyrinth', seed, bots });
    const state = game.present.state as State;
    const finds = (move: LabyrinthMove) => labyrinth.play(state, move).players[0].finds.length > 0;
    const move = labyrinth.legal(state).find((one) => one.open === state.spare.open && finds(one));
    if (move) return { game, seed, move };
  }
}
