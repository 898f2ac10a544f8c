// Finished reviews in a record. Each move is named by a hash of the deal and all moves up to it, so a review can never
// stand for another position, whatever a program that does not know it has done to the moves.
import { Type } from '@sinclair/typebox';
import type { MoveReview, Rating } from '@shared/analysis';
import { RecordedMove, StoredMessage, type StoredReview } from '@shared/record';
import { Nullable, OneOf } from '@shared/schema';
import { isKnownMessage } from '@shared/translate';
import { hashOf } from '../base/hash';
import { attempt, Refusal } from '../base/refusal';
import { validate } from '../base/validate';
import { moduleOf } from '../games/lookup';
import { branchesOf, type Position, type Step } from '../match/lines';
import type { Match } from '../match/match';

/** Raise it when stored reviews must be made again. Raise a coach's `oldestMethod` too if they must not show meanwhile. */
export const REVIEW_METHOD = 3;

/** Far beyond any lead of a real game. */
const MOST_LEAD = 10_000;

const StoredRating = Type.Object({
  move: Type.Unknown(),
  winChance: Type.Number({ minimum: 0, maximum: 1 }),
  proven: OneOf(['win', 'loss', 'none', null]),
  isOpen: Type.Optional(Type.Boolean()),
  isSolved: Type.Optional(Type.Boolean()),
  share: Type.Optional(Type.Number({ minimum: 0, maximum: 1 })),
  lead: Type.Number({ minimum: -MOST_LEAD, maximum: MOST_LEAD }),
  isLeadForced: Type.Boolean(),
  line: Type.Optional(Type.Array(RecordedMove)),
});
const StoredReason = Type.Object({
  idea: Type.String(),
  why: StoredMessage,
  cards: Type.Array(Type.Integer()),
  isDeep: Type.Boolean(),
});
const StoredMove = Type.Object({
  played: StoredRating,
  best: StoredRating,
  runnerUp: Nullable(StoredRating),
  gaveUpWin: Nullable(Type.Boolean()),
  reason: Type.Optional(Nullable(StoredReason)),
});

export const dealHashOf = ({ rules, setup, seen, commitment }: Match): string =>
  hashOf([rules.id, seen ? commitment : setup]);

/** The steps of all lines, by their hashes. Blind choices that are still sealed may share one. */
function hashedSteps(match: Match): [Step, string][] {
  const hashes = new Map<Position, string>([[match.tree.start, dealHashOf(match)]]);
  return branchesOf(match.tree.lines).flatMap(({ steps }) =>
    steps.map((step): [Step, string] => {
      const hash = hashOf([hashes.get(step.previous), step.move]);
      hashes.set(step, hash);
      return [step, hash];
    }),
  );
}

export function storedReviewOf(match: Match, reviewOf: (step: Step) => MoveReview | undefined): StoredReview {
  const entries = hashedSteps(match).flatMap(([step, hash]) => {
    const review = reviewOf(step);
    if (!review) return [];
    const { played, best, runnerUp, gaveUpWin, reason } = review;
    return [[hash, { played, best, runnerUp, gaveUpWin, reason }]];
  });
  return { method: REVIEW_METHOD, moves: Object.fromEntries(entries) };
}

export const isOutdated = (stored: StoredReview | null): boolean => stored !== null && stored.method < REVIEW_METHOD;

/** The reviews that still hold, of which outdated ones have no reasons. An entry that is damaged is left out, and so is made again. */
export function reviewsIn(match: Match, stored: StoredReview | null): Map<Step, MoveReview> {
  const { rules, tree } = match;
  const { coach } = moduleOf(rules.id);
  if (!stored || match.seen || stored.method > REVIEW_METHOD || stored.method < coach.oldestMethod(tree.start.after))
    return new Map();

  function read({ seat, previous: { after: before } }: Step, entry: unknown): MoveReview | null {
    const { played, best, runnerUp, gaveUpWin, reason = null } = validate(StoredMove, entry);
    const legal = (rating: typeof played): Rating => {
      const move = rules.readMove(rating.move);
      rules.play(before, move);
      const { winChance, proven, isOpen, isSolved, share, lead, isLeadForced, line } = rating;
      return {
        move,
        winChance,
        proven,
        lead,
        isLeadForced,
        ...(isOpen !== undefined && { isOpen }),
        ...(isSolved && { isSolved }),
        ...(share !== undefined && { share }),
        ...(line && { line: line.map(({ seat: mover, ...made }) => ({ seat: mover, ...rules.readMove(made) })) }),
      };
    };
    if (reason && !(coach.ideas.includes(reason.idea) && isKnownMessage(reason.why))) return null;
    const ratings = { played: legal(played), best: legal(best), runnerUp: runnerUp && legal(runnerUp) };
    return { seat, chosenBefore: rules.chosenSoFar(before), ...ratings, gaveUpWin, reason };
  }
  return new Map(
    hashedSteps(match).flatMap(([step, hash]) => {
      const review = Object.hasOwn(stored.moves, hash) ? attempt(() => read(step, stored.moves[hash])) : null;
      return review && !(review instanceof Refusal) ? [[step, review]] : [];
    }),
  );
}

/** Those of a record's own that need not be made again. */
export const currentReviewsIn = (match: Match): Map<Step, MoveReview> =>
  isOutdated(match.review) ? new Map() : reviewsIn(match, match.review);
