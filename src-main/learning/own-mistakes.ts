// Puzzles from a player's own games: the position before a mistake, and one move to do better.
import { isDeepStrictEqual } from 'node:util';
import type { AnyMove } from '@shared/game';
import { OWN_MISTAKES, type PuzzleMark } from '@shared/learning';
import { Refusal } from '../base/refusal';
import { moduleOf } from '../games/lookup';
import { realLine } from '../match/report';
import { isMistake } from '../study/cost';
import { judge } from '../study/judge';
import { reviewsIn } from '../study/stored-review';
import { stepsTo, type Position } from '../match/lines';
import type { Match } from '../match/match';
import { recorded } from '../record/variations';
import type { Task } from './puzzle-guide';

/** The bot in the other seats. The puzzle ends before their turn, so any bot that starts quickly will do. */
export const OTHERS = 'casual';

export function mistakeIn(source: Match, index: number, person: string): [Match, PuzzleMark] {
  const steps = stepsTo(realLine(source).last);
  const review = reviewsIn(source, source.review).get(steps[index]);
  if (!review) throw new Refusal('play.noSuchMove');
  const seats = source.seats.map(({ name }, seat) =>
    seat === review.seat ? { name: person, bot: null } : { name, bot: OTHERS },
  );
  const moves = {
    opening: recorded(steps.slice(0, index)),
    played: review.played.move,
    best: review.best.move,
    why: review.reason?.why,
  };
  return [source.fork(seats, []), { kind: 'puzzle', theme: OWN_MISTAKES, level: 'medium', ...moves }];
}

/** Any move will do that a review would not call a mistake. The review's own two are judged as it has judged them. */
export function mistakeTask(match: Match, { played, best }: PuzzleMark, start: Position): Task {
  const { rules } = match;
  const [mistake, solution] = [played, best].map((move) => rules.readMove(move));
  const [afterMistake, afterSolution] = [mistake, solution].map((move) => rules.play(start.after, move));
  return {
    length: 1,
    async holding({ solver, state, signal }, move?: AnyMove) {
      if (!move) return solution;
      if (isDeepStrictEqual(rules.play(state, move), afterSolution)) return move;
      if (isDeepStrictEqual(rules.play(state, move), afterMistake)) return null;
      const review = judge(rules, { before: state, move }, await solver.estimate(state, signal, move));
      return isMistake(review, moduleOf(rules.id).coach) ? null : move;
    },
    defend: async () => null,
  };
}
