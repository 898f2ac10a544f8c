// How a game would best go on after a move, to its end.
import type { LineMove } from '@shared/analysis';
import type { Seat } from '@shared/game';
import type { Faraway, FarawayMove } from '@shared/games/faraway/types';
import { LEAST_WIN } from '../../kernel/layout';
import { legal as legalMoves } from '../../rules/moves';
import { play } from '../../rules/play';
import { leadOf } from '../../rules/scoring';
import { toMove, type State } from '../../rules/state';
import { Margin } from '../master/margins';
import { choosingFirst, partOf, type Problem } from '../master/problem';
import { sample } from '../master/sampled';
import { isOver, type Limit } from '../master/search';

type Line = LineMove<Faraway>[];
type Chooser = (state: State) => Promise<FarawayMove | null>;

const PLAY_OUTS_A_MOVE = 60;
const MOST_TRIES = 8;
/** In fame. */
const CLOSE_ENOUGH = 2;
/** From here a game of two is solved about as fast as it is sampled. */
const QUICKLY_SOLVED_ROUND = 5;

/** `seat` keeps its least margin, and the other holds it to its most. */
const holdingTo =
  ({ search }: Problem, { seat, least, most }: Margin, limit: Limit): Chooser =>
  async (state) => {
    const isOurs = toMove(state) === seat;
    const goal = isOurs ? least : most + 1;
    const holds = (margin: number | null) => margin !== null && margin >= goal === isOurs;
    const next = (move: FarawayMove) => {
      const played = play(state, move);
      return state.phase === 'collect' ? choosingFirst(played, seat) : played;
    };
    const moves = legalMoves(state);
    const known = moves.find((move) => holds(search.knownBound(next(move), seat, goal)));
    for (const move of known ? [] : moves)
      if (holds(await search.bound(next(move), seat, goal, limit, isOurs))) return move;
    return known ?? null;
  };

const bySampling =
  ({ search }: Problem, limit: Limit): Chooser =>
  async (state) => {
    const [seat, moves] = [toMove(state) as Seat, legalMoves(state)];
    if (moves.length === 1) return moves[0];
    if (isOver(limit)) return null;
    // Nobody sees the cards that were chosen before.
    const blind = { ...state, players: state.players.map((player) => ({ ...player, chosen: null })) };
    const question = { search, state: blind, seat, legal: moves };
    const movesLeft = 2 * state.players.length * (9 - state.round);
    return (await sample(question, partOf(limit, 1 / movesLeft), { playOuts: PLAY_OUTS_A_MOVE })).moves[0].move;
  };

/** In the search, our seat chooses its card first. A line has the cards of each later round in the order of the rules. */
function inTurnOrder(start: State, [first, ...rest]: Line): Line {
  const line = [first];
  for (let state = play(start, first); rest.length > 0; state = play(state, line[line.length - 1]))
    line.push(
      ...rest.splice(
        rest.findIndex(({ seat }) => seat === toMove(state)),
        1,
      ),
    );
  return line;
}

/**
 * Begins with `move`. With a `proved` lead it ends with exactly that lead, and else it is one game of good play.
 * Null if time ran out.
 */
export async function lineAfter(
  problem: Problem,
  move: FarawayMove,
  proved: Margin | null,
  limit: Limit,
): Promise<{ line: Line; lead: number } | null> {
  const { search, seat } = problem;
  const start = choosingFirst(problem.state, seat);
  const isDuel = start.players.length === 2;
  const line: Line = [{ seat, ...move }];
  let [state, margin] = [play(start, move), proved];
  while (state.phase !== 'over') {
    if (state.done === 0) state = choosingFirst(state, seat);
    if (!margin && isDuel && state.round >= QUICKLY_SOLVED_ROUND) {
      margin = new Margin(search, state, seat);
      if ((await margin.settle(0, limit)) === null) return null;
    }
    // A level game must end for the one who has the tie-break.
    if ((await margin?.reaches(LEAST_WIN, limit)) === null) return null;
    const next = await (margin ? holdingTo(problem, margin, limit) : bySampling(problem, limit))(state);
    if (!next) return null;
    line.push({ seat: toMove(state) as Seat, ...next });
    state = play(state, next);
  }
  return { line: inTurnOrder(start, line), lead: leadOf(state, seat) };
}

/** Sampled games end far apart, so of several, this is the one that ends nearest to the estimated `lead`. */
export async function typicalLineAfter(problem: Problem, move: FarawayMove, lead: number, limit: Limit) {
  let typical: { line: Line; lead: number } | null = null;
  const missOf = (one: { lead: number } | null) => (one ? Math.abs(one.lead - lead) : Infinity);
  for (let tries = MOST_TRIES; tries > 0 && missOf(typical) > CLOSE_ENOUGH; tries--) {
    const next = await lineAfter(problem, move, null, limit);
    if (!next) break;
    if (missOf(next) < missOf(typical)) typical = next;
  }
  return typical;
}
