// Games that are marked as a lesson or a puzzle: making one, and finding the guide of one.
import { isDeepStrictEqual } from 'node:util';
import type { Seat } from '@shared/games/game';
import { LEARNER, PUZZLE_ROUNDS, type LearningMark, type PuzzleLevel } from '@shared/learning';
import type { SeatEntry } from '@shared/record';
import { faraway } from '../engine/faraway';
import type { State } from '../engine/faraway/state';
import { Refusal } from '../engine/refusal';
import { fromRecord, startGame, toRecord, type Game } from '../table/game';
import type { Step } from '../table/lines';
import { markOf } from '../storage/learning-mark';
import { hasDialect } from '../table/timeline';
import { replay } from '../table/variations';
import { freshRandom } from '../table/entropy';
import { makePuzzle, type Puzzle } from './faraway/make-puzzle';
import { PuzzleGuide } from './faraway/puzzle';
import { Solver } from './faraway/solver';
import type { GuideMaker } from './guide';
import { LessonGuide } from './lesson';
import { LESSONS } from './lessons';

export interface Names {
  person: string;
  bot: string;
}

const seatsFor = (person: Seat, names: Names, bot: string): SeatEntry[] =>
  [0, 1].map((seat) => (seat === person ? { name: names.person, bot: null } : { name: names.bot, bot }));

function marked(game: Game, learning: LearningMark): Game {
  const moves = learning.kind === 'puzzle' ? learning.opening : [];
  return fromRecord({ ...toRecord(game), learning, moves, cursor: moves.length });
}

export function lessonGame(game: string, names: Names): Game {
  const lesson = LESSONS.get(game);
  if (!lesson) throw new Refusal('That game has no lesson.', 'Für dieses Spiel gibt es keine Einführung.');
  return marked(startGame(game, seatsFor(LEARNER, names, 'casual'), lesson.setup), { kind: 'lesson' });
}

export const puzzleGame = ({ setup, opening, seat }: Puzzle, level: PuzzleLevel, names: Names): Game =>
  marked(startGame(faraway.id, seatsFor(seat, names, 'master'), setup), { kind: 'puzzle', level, opening });

export async function freshPuzzleGame(level: PuzzleLevel, names: Names, signal: AbortSignal): Promise<Game> {
  const solver = new Solver();
  try {
    return puzzleGame(await makePuzzle(solver, level, freshRandom(), signal), level, names);
  } finally {
    solver.close();
  }
}

const isDuelOf = ({ header: { seats } }: Game, person: Seat | null) =>
  seats.length === 2 && seats.every(({ bot }, seat) => (bot === null) === (seat === person));

function puzzleStart(game: Game, { level, opening }: Extract<LearningMark, { kind: 'puzzle' }>): Step | null {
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
export function guideMakerOf(game: Game): GuideMaker | null {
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
