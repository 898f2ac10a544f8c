// Players of Faraway who are good but for one flaw, which the coach should then name.
import { join } from 'node:path';
import { CARDS, heightOf, needsOf } from '@shared/games/faraway/cards';
import type { FarawayMove } from '@shared/games/faraway/types';
import { bestOf } from '../../src-main/base/lists';
import { Random } from '../../src-main/base/random';
import { Knowledge } from '../../src-main/games/faraway/bots/knowledge';
import { callsFor } from '../../src-main/games/faraway/bots/master/calls';
import { Kernel } from '../../src-main/games/faraway/bots/master/kernel';
import { glanceAt } from '../../src-main/games/faraway/bots/master/openings';
import { rules } from '../../src-main/games/faraway/rules';
import { isHigher, mover, type State } from '../../src-main/games/faraway/rules/state';
import type { Match } from '../../src-main/match/match';
import { ROOT } from './places';
import { sampleGame, type Sample } from './records';

/** The moves that such a player thinks of. */
export type Style = (state: State, legal: FarawayMove[], random: Random) => FarawayMove[];

const withMost = (moves: FarawayMove[], measure: (move: FarawayMove) => number) =>
  moves.filter((move) => measure(move) === Math.max(...moves.map(measure)));

export const STYLES = {
  sound: (_, legal) => legal,
  neverClimbs(state, legal) {
    const last = mover(state).regions.at(-1);
    return withMost(legal, (move) => {
      if (move.type !== 'explore') return 0;
      return last === undefined ? heightOf(move.card) : Number(!isHigher(move.card, last));
    });
  },
  hoardsQuests: (_, legal) =>
    withMost(legal, (move) =>
      move.type === 'collect' && move.region !== null ? needsOf(CARDS[move.region]).length : 0,
    ),
  careless: (_, legal, random) => (random.below(2) === 0 ? [random.pick(legal)] : legal),
} satisfies Record<string, Style>;

let judge: Parameters<typeof glanceAt>[0] | undefined;

/** The fame that the evaluator expects after each move, from the mover's view. */
export function famesAfter(state: State, moves: FarawayMove[], random: Random): number[] {
  const kernel = judge?.kernel ?? Kernel.learnt(join(ROOT, 'out/main'), 1);
  judge ??= { kernel, calls: callsFor(kernel, 0) };
  const seat = state.order[state.done];
  return glanceAt(judge, new Knowledge(random).stateOf(rules.view(state, seat), seat), seat, moves);
}

export function moveInStyle(state: State, random: Random, style: Style = STYLES.sound): FarawayMove {
  const moves = style(state, rules.legal(state), random);
  const fames = moves.length > 1 ? famesAfter(state, moves, random) : [0];
  return bestOf(moves, (move) => fames[moves.indexOf(move)]);
}

/** A whole game in which the first seat has this style, and the others no flaw. */
export function plantedGame(sample: Sample & { seed: number }, style: Style): Match {
  const [game, random] = [sampleGame(sample), new Random(sample.seed, 1)];
  const { present } = game;
  while (present.toMove !== null)
    game.play(moveInStyle(present.state as State, random, present.toMove === 0 ? style : STYLES.sound));
  return game;
}
