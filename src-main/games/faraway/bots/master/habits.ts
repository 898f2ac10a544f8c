// What the others' moves say about them: does a seat plan against the table, or is it a loner (see kernel/loner.ts)?
import { isDeepStrictEqual } from 'node:util';
import type { Seat } from '@shared/game';
import { ROUNDS, type CardId } from '@shared/games/faraway/cards';
import type { FarawayMove } from '@shared/games/faraway/types';
import { sum } from '../../../../base/lists';
import { legal } from '../../rules/moves';
import { play } from '../../rules/play';
import { scoreTableau } from '../../rules/scoring';
import { mover, offer, type State } from '../../rules/state';
import type { Search } from './search';

type Scales = Pick<Search, 'kernel' | 'calls'>;

/** The fame that a loner expects of each option, and which one was picked. */
interface Choice {
  of: 'region' | 'sanctuary';
  fames: number[];
  pick: number;
}

/** An option is taken e times less often for each `sloppiness` of fame that it lacks, but for a share of `slips`. */
type Habit = Record<Choice['of'], { sloppiness: number; slips: number }>;

// Fitted to the moves of a tree search on its own fame, and to those of `regular`, `expert` and `master`.
const LONER: Habit = { region: { sloppiness: 0.6, slips: 0.04 }, sanctuary: { sloppiness: 0.2, slips: 0.03 } };
const PLANNER: Habit = { region: { sloppiness: 2, slips: 0.1 }, sanctuary: { sloppiness: 3, slips: 0.4 } };
/** The odds for a loner before any move. */
const FIRST_ODDS = 0.7;
const TRIALS = 200;

function chanceOf({ of, fames, pick }: Choice, habit: Habit): number {
  const { sloppiness, slips } = habit[of];
  const most = Math.max(...fames);
  const appeals = fames.map((fame) => Math.exp((fame - most) / sloppiness));
  return ((1 - slips) * appeals[pick]) / sum(appeals) + slips / fames.length;
}

export function choicesIn({ kernel, calls }: Scales, state: State, move: FarawayMove): Choice[] {
  const seat = state.order[state.done];
  const player = mover(state);
  const keeping = (card: CardId | null) =>
    card === null ? player : { ...player, sanctuaries: [...player.sanctuaries, card] };
  function among(cards: readonly CardId[], pick: CardId, sanctuary: CardId | null): Choice {
    kernel.load({ ...state, players: state.players.with(seat, keeping(sanctuary)) }, seat);
    calls.weighAlone(TRIALS);
    return { of: 'region', fames: kernel.expectedFames(cards.length), pick: cards.indexOf(pick) };
  }
  if (move.type === 'explore') return [among(player.hand, move.card, null)];
  if (move.type !== 'collect' || move.region === null) return [];
  const draft = among(state.centre, move.region, move.sanctuary);
  if (move.sanctuary === null) return [draft];
  const drawn = offer(state);
  const fames = drawn.map((card) => scoreTableau(keeping(card)).total);
  return [{ of: 'sanctuary', fames, pick: drawn.indexOf(move.sanctuary) }, draft];
}

/** The choice of cards starts over, since those made so far are secret. */
const settled = (state: State): State => (state.phase === 'explore' ? { ...state, done: 0 } : state);

const stepOf = ({ round, phase, done, players }: State) =>
  (2 * round + Number(phase === 'collect')) * players.length + done;

/** Each move that led from one state to the other, with the state before it. Null if none do. */
export function movesBetween(earlier: State, later: State): [State, FarawayMove][] | null {
  const moves: [State, FarawayMove][] = [];
  let state = settled(earlier);
  while (state.players.length === later.players.length && stepOf(state) < stepOf(settled(later))) {
    const { hand, regions, sanctuaries } = later.players[state.order[state.done]];
    const isHeld = (card: CardId | null) => card === null || [...hand, ...regions, ...sanctuaries].includes(card);
    const played = regions[state.round - 1];
    const move = legal(state).find((one) =>
      one.type === 'collect'
        ? isHeld(one.region) && isHeld(one.sanctuary)
        : one.type === 'explore' && one.card === played,
    );
    if (!move) return null;
    moves.push([state, move]);
    state = play(state, move);
  }
  return isDeepStrictEqual(state.players, later.players) ? moves : null;
}

export class Habits {
  private last: State | null = null;
  private odds: number[] = [];

  constructor(private readonly scales: Scales) {}

  /** For each seat, the chance that it is a loner. A state that does not follow from the last starts it afresh. */
  update(state: State, own: Seat): number[] {
    const moves = this.last && movesBetween(this.last, state);
    this.last = state;
    if (!moves) this.odds = state.players.map(() => FIRST_ODDS);
    for (const [before, move] of moves ?? []) {
      const seat = before.order[before.done];
      if (seat === own || before.round === ROUNDS) continue;
      for (const choice of choicesIn(this.scales, before, move))
        this.odds[seat] *= chanceOf(choice, LONER) / chanceOf(choice, PLANNER);
    }
    return this.odds.map((odds) => odds / (1 + odds));
  }
}
