// Puzzles from a player's own games: the position before a mistake, and one move to do better.
import { isDeepStrictEqual } from 'node:util';
import type { AnyMove } from '@shared/game';
import { OWN_MISTAKES, type PuzzleMark } from '@shared/learning';
import { Refusal } from '../base/refusal';
import { firstChoiceOf, judge } from '../study/judge';
import { settingOf } from '../study/review';
import { reviewsIn } from '../study/stored-review';
import { countedLine } from '../table/fair-play';
import { stepsTo } from '../table/lines';
import { startGame, type LoadedGame } from '../table/loaded-game';
import { recorded } from '../table/variations';
import type { Task } from './puzzle-guide';

/** They never move, so the one that starts quickest will do. */
const ONLOOKER = 'casual';

export function mistakeIn(source: LoadedGame, index: number, person: string): [LoadedGame, PuzzleMark] {
  const { header } = source;
  const line = countedLine(source);
  const steps = line ? stepsTo(line.last) : [];
  const review = reviewsIn(source, header.review).get(steps[index]);
  if (!review) throw new Refusal('play.noSuchMove');
  const seats = header.seats.map(({ name }, seat) =>
    seat === review.seat ? { name: person, bot: null } : { name, bot: ONLOOKER },
  );
  const moves = { opening: recorded(steps.slice(0, index)), played: review.played.move, best: review.best.move };
  return [
    startGame(header.game, seats, header.setup),
    { kind: 'puzzle', theme: OWN_MISTAKES, level: 'medium', ...moves },
  ];
}

/** Any move will do that a review would not call a mistake. The review's own two are judged as it has judged them. */
export function mistakeTask(game: LoadedGame, { opening, played, best }: PuzzleMark, start: unknown): Task {
  const { history } = game;
  const { rules } = history;
  const [mistake, solution] = [played, best].map((move) => rules.readMove(move));
  const [afterMistake, afterSolution] = [mistake, solution].map((move) => rules.play(start, move));
  return {
    length: 1,
    async holding({ solver, state, signal }, move?: AnyMove) {
      if (!move) return solution;
      if (isDeepStrictEqual(rules.play(state, move), afterSolution)) return move;
      if (isDeepStrictEqual(rules.play(state, move), afterMistake)) return null;
      const turn = { before: state, beforeChoices: history.stateAt(firstChoiceOf(history, opening.length)), move };
      return judge(settingOf(game), turn, await solver.estimate(state, signal, move)).why ? null : move;
    },
    defend: async () => null,
  };
}
