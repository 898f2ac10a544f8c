// Compares each move of a game with the best one.
import { isDeepStrictEqual } from 'node:util';
import type { MoveReview, Rating } from '@shared/analysis';
import type { AnyMove, Seat } from '@shared/games/game';
import { MAX_THINK_MS } from '@shared/pace';
import { Refusal } from '../engine/refusal';
import type { Rules } from '../engine/rules';
import type { Analyst } from './analyst';
import { canBeProved } from './provable';

export interface PlayedTurn {
  before: unknown;
  move: AnyMove;
}

export interface ReviewOptions {
  /** The most for one move. */
  thinkMs?: number;
  signal: AbortSignal;
  /** `index` is the place in `turns`. A move may come a second time, with more proved. */
  onMove(index: number, review: MoveReview): void;
  onProgress(share: number): void;
}

const QUICK_MS = 250;
/** The quick pass's share of the progress, when a deeper one may follow. */
const QUICK_SHARE = 0.4;

const failsToWin = ({ proven }: Rating) => proven === 'none' || proven === 'loss';

function gaveUpWin(played: Rating, others: Rating[], legalCount: number): boolean | null {
  if (played.proven === 'win' || others.filter(failsToWin).length === legalCount - 1) return false;
  return failsToWin(played) && others.some(({ proven }) => proven === 'win') ? true : null;
}

function reviewOf(rules: Rules, { before, move }: PlayedTurn, ratings: Rating[]): MoveReview {
  // By what they lead to, since a move can be written in several ways.
  const after = rules.play(before, move);
  const rated = ratings.find((rating) => isDeepStrictEqual(rules.play(before, rating.move), after));
  if (!rated)
    throw new Refusal('The bot did not rate the move played.', 'Der Bot hat den gespielten Zug nicht bewertet.');
  const played = { ...rated, move };
  const others = ratings.filter((rating) => rating !== rated);
  return {
    seat: rules.toMove(before) as Seat,
    played,
    best: ratings[0].winChance > played.winChance ? ratings[0] : played,
    gaveUpWin: canBeProved(rules, before) ? gaveUpWin(played, others, rules.legal(before).length) : null,
  };
}

/** 0 when nothing is left to prove. `gaveUpWin` outweighs all else. */
const openQuestions = ({ played, best, gaveUpWin }: MoveReview): number =>
  [played, best].reduce(
    (open, { proven, isOpen }) => open + (proven === null ? 2 : Number(proven === 'none' && !isOpen)),
    gaveUpWin === null ? 5 : 0,
  );

/** Rejects as `Analyst.rate` does. What `onMove` has had by then stands. */
export async function reviewMoves(
  analyst: Analyst,
  rules: Rules,
  turns: PlayedTurn[],
  { thinkMs = MAX_THINK_MS, signal, onMove, onProgress }: ReviewOptions,
): Promise<void> {
  const open = turns.map(() => Infinity);
  async function pass(indices: number[], ms: number, from: number, to: number): Promise<void> {
    for (const [done, index] of indices.entries()) {
      const turn = turns[index];
      const review = reviewOf(
        rules,
        turn,
        await analyst.rate(rules, turn.before, { thinkMs: ms, signal, move: turn.move }),
      );
      // The table of proofs can lose an entry, and a second look must not take back a proof.
      if (openQuestions(review) <= open[index]) {
        open[index] = openQuestions(review);
        onMove(index, review);
      }
      onProgress(from + ((to - from) * (done + 1)) / indices.length);
    }
  }

  // The proofs of a later move are parts of those of an earlier one.
  const latestFirst = [...turns.keys()].reverse();
  const provable = thinkMs > QUICK_MS ? latestFirst.filter((index) => canBeProved(rules, turns[index].before)) : [];
  await pass(latestFirst, Math.min(thinkMs, QUICK_MS), 0, provable.length > 0 ? QUICK_SHARE : 1);
  await pass(
    provable.filter((index) => open[index] > 0),
    thinkMs,
    QUICK_SHARE,
    1,
  );
  onProgress(1);
}
