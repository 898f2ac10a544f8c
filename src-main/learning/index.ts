// Games that are marked as a lesson, a puzzle or the deal of the day: making one, and finding the guide of one.
import { isDeepStrictEqual } from 'node:util';
import type { Seat } from '@shared/game';
import {
  ideaIn,
  LEARNER,
  OWN_MISTAKES,
  themeOn,
  type LearningMark,
  type PuzzleLevel,
  type PuzzleMark,
} from '@shared/learning';
import type { SeatEntry } from '@shared/record';
import { freshRandom } from '../base/entropy';
import { range } from '../base/lists';
import { attempt, Refusal } from '../base/refusal';
import type { Puzzle } from '../contract/learning';
import { moduleOf, rulesOf } from '../games/lookup';
import { markOf } from '../match/learning-mark';
import type { Position } from '../match/lines';
import { Match } from '../match/match';
import { replay } from '../record/variations';
import { Analyst } from '../study/analyst';
import { DailyGuide, dealOfTheDay } from './daily';
import type { GuideMaker } from './guide';
import { puzzleOn } from './idea-puzzles';
import { LessonGuide } from './lesson-guide';
import { mistakeIn, mistakeTask, OTHERS } from './own-mistakes';
import { PuzzleGuide, type Task } from './puzzle-guide';
import { BotSolver } from './solver';

export interface Names {
  person: string;
  bot: string;
}

/** So that the day's game takes about five minutes. */
const DAILY_RIVAL = { bot: 'master', thinkMs: 2000 };

const seatsFor = (person: Seat, names: Names, rival: Omit<SeatEntry, 'name'>, players = 2): SeatEntry[] =>
  range(players).map((seat) =>
    seat === person
      ? { name: names.person, bot: null }
      : { name: players > 2 ? `${names.bot} ${seat + Number(seat < person)}` : names.bot, ...rival },
  );

function marked(match: Match, learning: LearningMark): Match {
  for (const move of learning.kind === 'puzzle' ? learning.opening : []) match.play(match.rules.readMove(move));
  return Object.assign(match, { learning });
}

async function withSolver<T>(game: string, work: (solver: BotSolver) => Promise<T>): Promise<T> {
  const solver = new BotSolver(rulesOf(game));
  return work(solver).finally(() => solver.close());
}

export async function lessonGame(game: string, names: Names): Promise<Match> {
  const lesson = await moduleOf(game).lesson?.();
  if (!lesson) throw new Refusal('play.noLesson');
  return marked(new Match(game, seatsFor(LEARNER, names, { bot: 'casual' }), lesson.setup), { kind: 'lesson' });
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
): Match =>
  marked(new Match(game, seatsFor(seat, names, { bot }, players), setup), {
    kind: 'puzzle',
    theme,
    level,
    opening,
    goal,
  });

export async function freshPuzzleGame(
  { game, theme, level, names }: { game: string; theme: string; level: PuzzleLevel; names: Names },
  signal: AbortSignal,
): Promise<Match> {
  const kind = await themeOf(game, theme);
  if (!kind) throw new Refusal('play.noPuzzles');
  const puzzle = await withSolver(game, (solver) => kind.make(solver, level, freshRandom(), signal));
  return puzzleGame(game, puzzle, level, names, { theme, bot: kind.defender });
}

export function mistakeGame(source: Match, index: number, { person }: Names, theme = OWN_MISTAKES): Match {
  const [match, mark] = mistakeIn(source, index, person);
  return marked(match, { ...mark, theme });
}

export function hasFreshPuzzles(game: string, idea: string): boolean {
  const { coach } = moduleOf(game);
  return coach.ideas.includes(idea) && coach.practiceTables(idea).length > 0;
}

export async function ideaGame(
  { game, idea, names }: { game: string; idea: string; names: Names },
  signal: AbortSignal,
): Promise<Match> {
  const seatsOf = (players: number, seat: Seat) => seatsFor(seat, names, { bot: OTHERS }, players);
  const namesFor = (players: number, seat: Seat) => seatsOf(players, seat).map(({ name }) => name);
  const analyst = new Analyst();
  const { setup, players, seat, ...moves } = await puzzleOn(
    { game, idea, namesFor },
    analyst,
    freshRandom(),
    signal,
  ).finally(() => analyst.close());
  return marked(new Match(game, seatsOf(players, seat), setup), {
    kind: 'puzzle',
    theme: themeOn(idea),
    level: 'medium',
    ...moves,
  });
}

/** A new try at the puzzle of a stored game. */
export function puzzleAgain(source: Match, { person }: Names): Match {
  const { seats, learning: mark } = source;
  if (mark?.kind !== 'puzzle') throw new Refusal('play.noPuzzles');
  const seated = seats.map((seat) => (seat.bot === null ? { ...seat, name: person } : seat));
  return marked(source.fork(seated, []), { ...mark, outcome: undefined, isLeft: undefined });
}

export async function dailyGame(game: string, date: string, names: Names, signal: AbortSignal): Promise<Match> {
  const { rules, proofs } = moduleOf(game);
  if (!proofs) throw new Refusal('play.noDaily');
  const { setup, seat } = await withSolver(game, (solver) => dealOfTheDay(rules, solver, date, signal));
  return marked(new Match(game, seatsFor(seat, names, DAILY_RIVAL), setup), { kind: 'daily', date });
}

async function taskOf(match: Match, mark: PuzzleMark, theme: string, start: Position): Promise<Task | null> {
  if (theme === OWN_MISTAKES || moduleOf(match.rules.id).coach.ideas.includes(ideaIn(theme) ?? '')) {
    const task = attempt(() => mistakeTask(match, mark, start));
    return task instanceof Refusal ? null : task;
  }
  const kind = await themeOf(match.rules.id, theme);
  return kind?.isStart(start.after, mark.level) ? { ...kind, length: kind.length(mark.level) } : null;
}

async function puzzleGuideOf(match: Match, mark: PuzzleMark, person: Seat): Promise<GuideMaker | null> {
  const { rules, tree } = match;
  const start = attempt(() => replay(tree, tree.start, mark.opening));
  if (start instanceof Refusal || person !== rules.toMove(start.after)) return null;
  const theme = mark.theme ?? (await firstThemeOf(rules.id));
  const task = await taskOf(match, mark, theme, start);
  if (!task) return null;
  return (cursor, hooks) => {
    // Replaying a face-down choice makes a new step each time, so the line's own step is taken where it has one.
    const isOnLine = isDeepStrictEqual(cursor.steps[start.depth - 1]?.after, start.after);
    const position = isOnLine ? cursor.positionAt(start.depth) : start;
    return new PuzzleGuide(match, cursor, task, { mark, theme, start: position }, hooks);
  };
}

/** Null for a plain game, and for one whose mark does not fit it. */
export async function guideMakerOf(match: Match): Promise<GuideMaker | null> {
  const { rules, setup, people, tree } = match;
  const [mark, person] = [markOf(match), people[0]];
  if (!mark || people.length !== 1 || match.isRemote || rules.hasDialect(setup)) return null;
  if (mark.kind === 'puzzle') return puzzleGuideOf(match, mark, person);
  const { lesson: loadLesson, proofs } = moduleOf(rules.id);
  if (mark.kind === 'daily')
    return proofs?.coversPosition(tree.start.after) ? (_, hooks) => new DailyGuide(match, mark, person, hooks) : null;
  const lesson = await loadLesson?.();
  if (!lesson || person !== LEARNER || !isDeepStrictEqual(setup, lesson.setup)) return null;
  return (cursor) => new LessonGuide(lesson, cursor);
}
