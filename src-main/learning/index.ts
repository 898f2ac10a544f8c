// Games that are marked as a lesson, a puzzle or the deal of the day: making one, and finding the guide of one.
import { isDeepStrictEqual } from 'node:util';
import type { Seat } from '@shared/game';
import { LEARNER, OWN_MISTAKES, type LearningMark, type PuzzleLevel, type PuzzleMark } from '@shared/learning';
import type { SeatEntry } from '@shared/record';
import { freshRandom } from '../base/entropy';
import { range } from '../base/lists';
import { attempt, Refusal } from '../base/refusal';
import type { Puzzle } from '../game/learning';
import { moduleOf, rulesOf } from '../games/lookup';
import { markOf, storedMarkOf } from '../storage/learning-mark';
import { fromRecord, startGame, toRecord, type LoadedGame } from '../table/loaded-game';
import { replay } from '../table/variations';
import { DailyGuide, dealOfTheDay } from './daily';
import type { GuideMaker } from './guide';
import { LessonGuide } from './lesson-guide';
import { mistakeIn, mistakeTask } from './own-mistakes';
import { PuzzleGuide, type Task } from './puzzle-guide';
import { BotSolver } from './solver';

export interface Names {
  person: string;
  bot: string;
}

/** So that the day's game takes about five minutes. */
const DAILY_RIVAL = { bot: 'master', thinkMs: 2000 };

const seatsFor = (person: Seat, names: Names, rival: Omit<SeatEntry, 'name'>, players = 2): SeatEntry[] =>
  range(players).map((seat) => (seat === person ? { name: names.person, bot: null } : { name: names.bot, ...rival }));

function marked(game: LoadedGame, learning: LearningMark): LoadedGame {
  const moves = learning.kind === 'puzzle' ? learning.opening : [];
  return fromRecord({ ...toRecord(game), learning, moves, cursor: moves.length });
}

async function withSolver<T>(game: string, work: (solver: BotSolver) => Promise<T>): Promise<T> {
  const solver = new BotSolver(rulesOf(game));
  return work(solver).finally(() => solver.close());
}

export async function lessonGame(game: string, names: Names): Promise<LoadedGame> {
  const lesson = await moduleOf(game).lesson?.();
  if (!lesson) throw new Refusal('play.noLesson');
  return marked(startGame(game, seatsFor(LEARNER, names, { bot: 'casual' }), lesson.setup), { kind: 'lesson' });
}

export const firstThemeOf = async (game: string): Promise<string> =>
  Object.keys((await moduleOf(game).puzzles?.()) ?? {})[0] ?? OWN_MISTAKES;

async function themeOf(game: string, name: string) {
  const themes = (await moduleOf(game).puzzles?.()) ?? {};
  return Object.hasOwn(themes, name) ? themes[name] : null;
}

export const puzzleGame = (
  game: string,
  { setup, players, opening, seat, goal }: Puzzle,
  level: PuzzleLevel,
  names: Names,
  { theme, bot }: { theme?: string; bot: string } = { bot: 'master' },
): LoadedGame =>
  marked(startGame(game, seatsFor(seat, names, { bot }, players), setup), {
    kind: 'puzzle',
    theme,
    level,
    opening,
    goal,
  });

export async function freshPuzzleGame(
  { game, theme, level, names }: { game: string; theme: string; level: PuzzleLevel; names: Names },
  signal: AbortSignal,
): Promise<LoadedGame> {
  const kind = await themeOf(game, theme);
  if (!kind) throw new Refusal('play.noPuzzles');
  const puzzle = await withSolver(game, (solver) => kind.make(solver, level, freshRandom(), signal));
  return puzzleGame(game, puzzle, level, names, { theme, bot: kind.defender });
}

export const mistakeGame = (source: LoadedGame, index: number, { person }: Names): LoadedGame =>
  marked(...mistakeIn(source, index, person));

/** A new try at the puzzle of a stored game. */
export function puzzleAgain(source: LoadedGame, { person }: Names): LoadedGame {
  const { game, seats, setup } = source.header;
  const mark = storedMarkOf(source);
  if (mark?.kind !== 'puzzle') throw new Refusal('play.noPuzzles');
  const seated = seats.map((seat) => (seat.bot === null ? { ...seat, name: person } : seat));
  return marked(startGame(game, seated, setup), { ...mark, outcome: undefined, isLeft: undefined });
}

export async function dailyGame(game: string, date: string, names: Names, signal: AbortSignal): Promise<LoadedGame> {
  const { rules, proofs } = moduleOf(game);
  if (!proofs) throw new Refusal('play.noDaily');
  const { setup, seat } = await withSolver(game, (solver) => dealOfTheDay(rules, solver, date, signal));
  return marked(startGame(game, seatsFor(seat, names, DAILY_RIVAL), setup), { kind: 'daily', date });
}

function onlyPersonOf({ header: { seats } }: LoadedGame): Seat | null {
  const people = seats.flatMap(({ bot }, seat) => (bot === null ? seat : []));
  return people.length === 1 ? people[0] : null;
}

async function taskOf(game: LoadedGame, mark: PuzzleMark, theme: string, start: unknown): Promise<Task | null> {
  if (theme === OWN_MISTAKES) {
    const task = attempt(() => mistakeTask(game, mark, start));
    return task instanceof Refusal ? null : task;
  }
  const kind = await themeOf(game.header.game, theme);
  return kind?.isStart(start, mark.level) ? { ...kind, length: kind.length(mark.level) } : null;
}

async function puzzleGuideOf(game: LoadedGame, mark: PuzzleMark): Promise<GuideMaker | null> {
  const { header, history } = game;
  const start = attempt(() => replay(history, history.positionAt(0), mark.opening));
  if (start instanceof Refusal || onlyPersonOf(game) !== history.rules.toMove(start.after)) return null;
  const theme = mark.theme ?? (await firstThemeOf(header.game));
  const task = await taskOf(game, mark, theme, start.after);
  // A blind choice is a step of its own each time that it is replayed, so the one in the line is taken.
  const isOnLine = isDeepStrictEqual(history.steps[start.depth - 1]?.after, start.after);
  const position = isOnLine ? history.positionAt(start.depth) : start;
  return task && ((hooks) => new PuzzleGuide(game, task, { mark, theme, start: position }, hooks));
}

/** Null for a plain game, which one whose mark does not fit it also is. */
export async function guideMakerOf(game: LoadedGame): Promise<GuideMaker | null> {
  const { header, history } = game;
  const [mark, person] = [markOf(game), onlyPersonOf(game)];
  if (!mark || person === null || header.mode === 'network' || history.rules.hasDialect(header.setup)) return null;
  if (mark.kind === 'puzzle') return puzzleGuideOf(game, mark);
  const { lesson: loadLesson, proofs } = moduleOf(header.game);
  if (mark.kind === 'daily')
    return proofs?.coversPosition(history.stateAt(0)) ? (hooks) => new DailyGuide(game, mark, person, hooks) : null;
  const lesson = await loadLesson?.();
  if (!lesson || person !== LEARNER || !isDeepStrictEqual(header.setup, lesson.setup)) return null;
  return () => new LessonGuide(lesson, history);
}
