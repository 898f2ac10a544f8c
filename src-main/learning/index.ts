// Games that are marked as a lesson or a puzzle: making one, and finding the guide of one.
import { isDeepStrictEqual } from 'node:util';
import type { Seat } from '@shared/game';
import { LEARNER, PUZZLE_ROUNDS, type LearningMark, type PuzzleLevel } from '@shared/learning';
import type { SeatEntry } from '@shared/record';
import { freshRandom } from '../base/entropy';
import { Refusal } from '../base/refusal';
import { makePuzzle, type Puzzle } from '../games/faraway/learning/make-puzzle';
import { faraway } from '../games/faraway/rules';
import type { State } from '../games/faraway/rules/state';
import { markOf } from '../storage/learning-mark';
import type { Step } from '../table/lines';
import { fromRecord, startGame, toRecord, type LoadedGame } from '../table/loaded-game';
import { hasDialect } from '../table/timeline';
import { replay } from '../table/variations';
import type { GuideMaker } from './guide';
import { LessonGuide } from './lesson-guide';
import { LESSONS } from './lessons';
import { PuzzleGuide } from './puzzle-guide';
import { Solver } from './solver';

export interface Names {
  person: string;
  bot: string;
}

const seatsFor = (person: Seat, names: Names, bot: string): SeatEntry[] =>
  [0, 1].map((seat) => (seat === person ? { name: names.person, bot: null } : { name: names.bot, bot }));

function marked(game: LoadedGame, learning: LearningMark): LoadedGame {
  const moves = learning.kind === 'puzzle' ? learning.opening : [];
  return fromRecord({ ...toRecord(game), learning, moves, cursor: moves.length });
}

export function lessonGame(game: string, names: Names): LoadedGame {
  const lesson = LESSONS.get(game);
  if (!lesson) throw new Refusal('That game has no lesson.', 'Für dieses Spiel gibt es keine Einführung.');
  return marked(startGame(game, seatsFor(LEARNER, names, 'casual'), lesson.setup), { kind: 'lesson' });
}

export const puzzleGame = ({ setup, opening, seat }: Puzzle, level: PuzzleLevel, names: Names): LoadedGame =>
  marked(startGame(faraway.id, seatsFor(seat, names, 'master'), setup), { kind: 'puzzle', level, opening });

export async function freshPuzzleGame(level: PuzzleLevel, names: Names, signal: AbortSignal): Promise<LoadedGame> {
  const solver = new Solver();
  try {
    return puzzleGame(await makePuzzle(solver, level, freshRandom(), signal), level, names);
  } finally {
    solver.close();
  }
}

const isDuelOf = ({ header: { seats } }: LoadedGame, person: Seat | null) =>
  seats.length === 2 && seats.every(({ bot }, seat) => (bot === null) === (seat === person));

function puzzleStart(game: LoadedGame, { level, opening }: Extract<LearningMark, { kind: 'puzzle' }>): Step | null {
  const { header, history } = game;
  if (header.game !== faraway.id || hasDialect(header.setup)) return null;
  try {
    const start = replay(history, history.positionAt(0), opening) as Step;
    const state = start.after as State;
    return state.round === PUZZLE_ROUNDS[level] && isDuelOf(game, faraway.toMove(state)) ? start : null;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** Null for a plain game, which one whose mark does not fit it also is. */
export function guideMakerOf(game: LoadedGame): GuideMaker | null {
  const { header, history } = game;
  const mark = markOf(game);
  if (!mark || header.mode === 'network') return null;
  if (mark.kind === 'puzzle') {
    const start = puzzleStart(game, mark);
    return start && ((hooks) => new PuzzleGuide(history, { level: mark.level, start }, hooks));
  }
  const lesson = LESSONS.get(header.game);
  if (!lesson || !isDuelOf(game, LEARNER) || !isDeepStrictEqual(header.setup, lesson.setup)) return null;
  return () => new LessonGuide(lesson, history);
}
