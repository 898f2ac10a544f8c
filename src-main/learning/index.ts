// Games that are marked as a lesson or a puzzle: making one, and finding the guide of one.
import { isDeepStrictEqual } from 'node:util';
import type { Seat } from '@shared/game';
import { LEARNER, type LearningMark, type PuzzleLevel } from '@shared/learning';
import type { SeatEntry } from '@shared/record';
import { freshRandom } from '../base/entropy';
import { attempt, Refusal } from '../base/refusal';
import type { Puzzle } from '../game/learning';
import { moduleOf, rulesOf } from '../games/lookup';
import { markOf } from '../storage/learning-mark';
import type { Step } from '../table/lines';
import { fromRecord, startGame, toRecord, type LoadedGame } from '../table/loaded-game';
import { replay } from '../table/variations';
import type { GuideMaker } from './guide';
import { LessonGuide } from './lesson-guide';
import { PuzzleGuide } from './puzzle-guide';
import { BotSolver } from './solver';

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

export async function lessonGame(game: string, names: Names): Promise<LoadedGame> {
  const lesson = await moduleOf(game).lesson?.();
  if (!lesson) throw new Refusal('play.noLesson');
  return marked(startGame(game, seatsFor(LEARNER, names, 'casual'), lesson.setup), { kind: 'lesson' });
}

export const puzzleGame = (
  game: string,
  { setup, opening, seat }: Puzzle,
  level: PuzzleLevel,
  names: Names,
): LoadedGame => marked(startGame(game, seatsFor(seat, names, 'master'), setup), { kind: 'puzzle', level, opening });

export async function freshPuzzleGame(
  game: string,
  level: PuzzleLevel,
  names: Names,
  signal: AbortSignal,
): Promise<LoadedGame> {
  const puzzles = await moduleOf(game).puzzles?.();
  if (!puzzles) throw new Refusal('play.noPuzzles');
  const solver = new BotSolver(rulesOf(game));
  try {
    return puzzleGame(game, await puzzles.make(solver, level, freshRandom(), signal), level, names);
  } finally {
    solver.close();
  }
}

const isDuelOf = ({ header: { seats } }: LoadedGame, person: Seat | null) =>
  seats.length === 2 && seats.every(({ bot }, seat) => (bot === null) === (seat === person));

type PuzzleMark = Extract<LearningMark, { kind: 'puzzle' }>;

async function puzzleGuideOf(game: LoadedGame, { level, opening }: PuzzleMark): Promise<GuideMaker | null> {
  const { header, history } = game;
  const puzzles = await moduleOf(header.game).puzzles?.();
  if (!puzzles || history.rules.hasDialect(header.setup)) return null;
  const start = attempt(() => replay(history, history.positionAt(0), opening) as Step);
  if (start instanceof Refusal || !puzzles.isStart(start.after, level)) return null;
  if (!isDuelOf(game, history.rules.toMove(start.after))) return null;
  return (hooks) => new PuzzleGuide(history, puzzles, { level, start }, hooks);
}

/** Null for a plain game, which one whose mark does not fit it also is. */
export async function guideMakerOf(game: LoadedGame): Promise<GuideMaker | null> {
  const { header, history } = game;
  const mark = markOf(game);
  if (!mark || header.mode === 'network') return null;
  if (mark.kind === 'puzzle') return puzzleGuideOf(game, mark);
  const lesson = await moduleOf(header.game).lesson?.();
  if (!lesson || !isDuelOf(game, LEARNER) || !isDeepStrictEqual(header.setup, lesson.setup)) return null;
  return () => new LessonGuide(lesson, history);
}
