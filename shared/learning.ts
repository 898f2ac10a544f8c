// Guided games, puzzles and the deal of the day: how a record marks them, and what the window is told.
import { Type, type Static } from '@sinclair/typebox';
import type { GameTypes } from './game';
import type { Message } from './message';
import { StoredMessage } from './record';
import { OneOf } from './schema';

export const PUZZLE_LEVELS = ['easy', 'medium', 'hard'] as const;
export type PuzzleLevel = (typeof PUZZLE_LEVELS)[number];

/** The theme that every game has. The others are its own. */
export const OWN_MISTAKES = 'mistake';

const ON_IDEA = 'idea:';

/** Each idea of a game is a theme too, with puzzles from own mistakes and from fresh deals. */
export const themeOn = (idea: string): string => ON_IDEA + idea;

export const ideaIn = (theme: string): string | null =>
  theme.startsWith(ON_IDEA) ? theme.slice(ON_IDEA.length) : null;

/** Stands for the deal of the day where a theme would. */
export const DAILY = 'daily';

const Move = Type.Object({ type: Type.String() });

export const PuzzleMark = Type.Object({
  kind: Type.Literal('puzzle'),
  /** Without it, the game's first. */
  theme: Type.Optional(Type.String()),
  level: OneOf(PUZZLE_LEVELS),
  /** Leads to the puzzle's position, whichever line is visited later. */
  opening: Type.Array(Type.Object({ seat: Type.Integer(), type: Type.String() })),
  /** A number that the theme asks for. */
  goal: Type.Optional(Type.Number()),
  /** Of an own mistake or an idea: the move that was played or that tempts, the better one, and why it is better. */
  played: Type.Optional(Move),
  best: Type.Optional(Move),
  why: Type.Optional(StoredMessage),
  /** Of the first try. */
  outcome: Type.Optional(OneOf(['solved', 'failed'])),
  /** The game goes on as a plain one, and only the outcome still counts. */
  isLeft: Type.Optional(Type.Boolean()),
});
export type PuzzleMark = Static<typeof PuzzleMark>;

export const DailyMark = Type.Object({
  kind: Type.Literal('daily'),
  date: Type.String({ pattern: '^\\d{4}-\\d\\d-\\d\\d$' }),
  /** The greatest lead that could be forced, once it is proved. */
  best: Type.Optional(Type.Number()),
});
export type DailyMark = Static<typeof DailyMark>;

/** The key `learning` of a record. */
export const LearningMark = Type.Union([Type.Object({ kind: Type.Literal('lesson') }), PuzzleMark, DailyMark]);
export type LearningMark = Static<typeof LearningMark>;
export type LearningKind = LearningMark['kind'];

export const LEARNER = 0;

export interface LessonStatus<G extends GameTypes = GameTypes> {
  kind: 'lesson';
  /** The number of the learner's moves in effect. */
  turn: number;
  /** The learner has left the script, and the lesson cannot follow. */
  hasStrayed: boolean;
  /** What the learner is asked to play. A key that it lacks is the learner's choice. */
  wanted: Partial<G['move']> | null;
}

/** `away` is any position that does not come from the puzzle's; `unjudged` follows a failure of the solver. */
export type PuzzleStanding = 'away' | 'open' | 'checking' | 'holding' | 'missed' | 'solved' | 'unjudged';

export interface PuzzleStatus<G extends GameTypes = GameTypes> {
  kind: 'puzzle';
  theme: string;
  level: PuzzleLevel;
  goal: number | null;
  standing: PuzzleStanding;
  /** The move that missed the aim. */
  mistake: G['move'] | null;
  /** In the game that an own mistake comes from. */
  played: G['move'] | null;
  /** What is wrong with `played`, once that gives nothing away. */
  why: Message | null;
  /** A move that solves it from here, once it was asked for. */
  solution: { move: G['move']; sketch: G['sketch'] } | null;
  /** Whether the first try has failed. */
  hasFailed: boolean;
}

export interface DailyStatus {
  kind: 'daily';
  date: string;
  best: number | null;
  /** Once the game is over. */
  result: { lead: number; isWin: boolean; hadHelp: boolean } | null;
}

export type LearningStatus = LessonStatus | PuzzleStatus | DailyStatus;
