// What the ratings of one turn say about the move that was played.
import { isDeepStrictEqual } from 'node:util';
import type { MoveReview, Rating } from '@shared/analysis';
import type { AnyMove, Seat } from '@shared/game';
import { Refusal } from '../base/refusal';
import type { Rules } from '../contract/rules';
import { moduleOf } from '../games/lookup';
import type { Cursor } from '../match/cursor';
import { isMistake } from './cost';

export interface PlayedTurn {
  before: unknown;
  move: AnyMove;
}

/** The index of the first move of the blind choice that the move at `index` belongs to, or else `index`. */
export const firstChoiceOf = (cursor: Cursor, index: number): number =>
  index - (cursor.rules.chosenSoFar(cursor.stateAt(index)) ?? 0);

export const turnAt = (cursor: Cursor, index: number): PlayedTurn => ({
  before: cursor.stateAt(index),
  move: cursor.steps[index].move,
});

export const canBeProved = ({ id }: Rules, state: unknown): boolean =>
  moduleOf(id).proofs?.coversPosition(state) ?? false;

const failsToWin = ({ proven }: Rating) => proven === 'none' || proven === 'loss';

function gaveUpWin(played: Rating, others: Rating[], legalCount: number): boolean | null {
  if (played.proven === 'win' || others.filter(failsToWin).length === legalCount - 1) return false;
  return failsToWin(played) && others.some(({ proven }) => proven === 'win') ? true : null;
}

const withoutLine = (rating: Rating): Rating => ({ ...rating, line: undefined });

/** Of the lines, only that of a mistake's better move is kept. The review has no reason yet. */
export function judge(rules: Rules, { before, move }: PlayedTurn, ratings: Rating[]): MoveReview {
  // By what they lead to, since a move can be written in several ways.
  const after = rules.play(before, move);
  const rated = ratings.find((rating) => isDeepStrictEqual(rules.play(before, rating.move), after));
  if (!rated) throw new Refusal('bot.playedUnrated');
  const played = withoutLine({ ...rated, move });
  const others = ratings.filter((rating) => rating !== rated);
  const [top] = ratings;
  // Each card of an exact mix is as right as the others, whatever lead it could force.
  const isBest = Boolean(played.share) || (top.winChance === played.winChance && top.lead <= played.lead);
  const review: MoveReview = {
    seat: rules.toMove(before) as Seat,
    chosenBefore: rules.chosenSoFar(before),
    played,
    best: isBest ? played : top,
    runnerUp: isBest && others.length > 0 ? withoutLine(others[0]) : null,
    gaveUpWin: canBeProved(rules, before) ? gaveUpWin(played, others, rules.legal(before).length) : null,
    reason: null,
  };
  return isMistake(review, moduleOf(rules.id).coach) ? review : { ...review, best: withoutLine(review.best) };
}
