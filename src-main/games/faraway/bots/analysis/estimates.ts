// Each move's chance and lead by sampling alone.
import type { FarawayMove } from '@shared/games/faraway/types';
import { without } from '../../../../base/lists';
import { HINTS } from '../../../../contract/bot';
import { withDoubt } from '../../../../contract/odds';
import { offer, type State } from '../../rules/state';
import { rankKeeps } from '../master/keep';
import { partOf, type Problem } from '../master/problem';
import type { Estimate, Sampled } from '../master/sampled';
import { isOver, type Limit } from '../master/search';
import { calibratedChance, calibratedLead } from './chances';

export interface Inquiry extends Problem {
  /** The move under review, which is one of `legal`. */
  asked?: FarawayMove;
  willReshuffle: boolean;
}

export interface Outlook {
  chance: number;
  lead: number;
}

export interface Estimates {
  /** The best first. */
  outlooks: Map<FarawayMove, Outlook>;
  /** The search that tried all moves. There is none for a keep. */
  sampled?: Sampled;
}

/** How many of the best collects a review compares with the one played. */
const CONTENDERS = 2;

/** A move that the search gave up early has a noisy outlook, which must not put it above those that outlasted it. */
function descending(ranking: [FarawayMove, Outlook | null][]): Map<FarawayMove, Outlook> {
  let ceiling: Outlook | undefined;
  return new Map(
    ranking.map(([move, outlook]) => {
      const { chance, lead } = outlook ?? { chance: withDoubt(0), lead: ceiling?.lead ?? 0 };
      ceiling = { chance: Math.min(ceiling?.chance ?? 1, chance), lead: Math.min(ceiling?.lead ?? Infinity, lead) };
      return [move, ceiling];
    }),
  );
}

const outlookOf = ({ value, lead }: Estimate, state: State): Outlook => ({
  chance: calibratedChance(value, state),
  lead: calibratedLead(lead, state),
});

const outlooksOf = ({ moves }: Sampled, state: State) =>
  descending(moves.map((one) => [one.move, one.visits > 0 ? outlookOf(one, state) : null]));

/** A dialect may let a peer keep a sanctuary that it did not draw. The sampler knows only drawn ones. */
function drawing(state: State, move: FarawayMove): State {
  if (move.type !== 'collect' || move.sanctuary === null || offer(state).includes(move.sanctuary)) return state;
  return {
    ...state,
    ownDecks: undefined,
    sanctuaryDeck: [move.sanctuary, ...without(state.sanctuaryDeck, move.sanctuary)],
  };
}

/** One search neglects all but its favourite, so the moves that will be compared each get a search of their own. */
async function estimateCollects(inquiry: Inquiry, limit: Limit, playOuts: number): Promise<Estimates> {
  const { search, state, seat, legal, asked } = inquiry;
  const drawn = legal.filter((move) => legal.length === 1 || drawing(state, move) === state);
  const sampled = await search.sample(state, seat, drawn, partOf(limit, legal.length > 1 ? 0.4 : 1), playOuts);
  const rough = outlooksOf(sampled, state);
  if (legal.length === 1) return { outlooks: rough, sampled };

  const field = new Set([...rough.keys()].slice(0, asked ? CONTENDERS : HINTS).concat(asked ?? []));
  const fine: [FarawayMove, Outlook][] = [];
  for (const move of field) {
    const share = partOf(limit, 1 / (field.size - fine.length));
    const [alone] = (await search.sample(drawing(state, move), seat, [move], share, playOuts / 2)).moves;
    // A search that never got its time knows less than the first.
    const isStarved = isOver(limit) && fine.length < field.size - 1;
    fine.push([move, (isStarved ? rough.get(move) : undefined) ?? outlookOf(alone, state)]);
  }
  const rest = [...rough].filter(([move]) => !field.has(move));
  return { outlooks: descending([...fine.sort((a, b) => b[1].chance - a[1].chance), ...rest]), sampled };
}

export async function estimate(inquiry: Inquiry, limit: Limit, playOuts: number): Promise<Estimates> {
  const { search, state, seat, legal, asked, willReshuffle } = inquiry;
  if (state.phase === 'collect') return estimateCollects(inquiry, limit, playOuts);
  if (state.phase === 'keep') {
    const hands = await rankKeeps({ ...inquiry, suggest() {} }, willReshuffle, limit, {
      curve: calibratedChance,
      asked,
    });
    return {
      outlooks: descending(
        hands.map(({ move, winChance, lead }) => [move, { chance: winChance, lead: calibratedLead(lead, state) }]),
      ),
    };
  }
  // All cards in one search: in a search of one card, the others would learn to answer it as if they saw it.
  const sampled = await search.sample(state, seat, legal, limit, playOuts);
  return { outlooks: outlooksOf(sampled, state), sampled };
}
