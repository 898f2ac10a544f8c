import type { ClockStatus } from './clock';
import type { GameId, GameTypes, Result, Seat } from './game';
import type { LearningKind, LearningStatus } from './learning';
import type { Message } from './message';
import type { NetworkStatus } from './network';
import type { Ending, SeatEntry } from './record';
import type { Exercise, Timeline } from './study';

/** What the table is doing. `paused` waits to be told to go on, for a bot or a person with a clock; `halted` is a puzzle's end. */
export type Activity = 'person' | 'bot' | 'remote' | 'paused' | 'halted' | 'finished' | 'replay';

/** What settles a dispute. */
export interface MatchReport {
  faults: Message[];
  /** Once the game has stopped: what other programs may see otherwise. */
  remarks: Message[];
  /** For each seat; null where no move was timed. */
  slowestMs: (number | null)[];
}

/** All that the window knows about the open game. Where hands are hidden, it has one seat's; else it holds no secret. */
export interface TableSnapshot<G extends GameTypes = GameTypes> {
  game: G['id'];
  /** Changes with every position. A move must name the revision that it was made on. */
  revision: number;
  seats: SeatEntry[];
  toMove: Seat | null;
  activity: Activity;
  /** The moves of the person to move; empty for a bot. */
  legal: G['move'][];
  view: G['view'];
  details: G['details'];
  log: G['event'][];
  result: Result | null;
  ending: Omit<Ending, 'move'> | null;
  /** Of a network game. */
  match: MatchReport | null;
  cursor: number;
  timeline: Timeline<G>;
  /** Whether advice for this turn would betray a secret. */
  isSecretTurn: boolean;
  /** The person to move has yet to ask for their hand, since others are at the screen. */
  isCovered: boolean;
  /** Whether the table may help with planning, and offer hints. */
  hasAids: boolean;
  /** How long the last move takes to show. */
  showMs: number;
  /** The seats of the people at this screen. */
  people: Seat[];
  /** Null without one, and once the game is only studied. */
  clock: ClockStatus | null;
  /** While a network game runs. */
  isLocked: boolean;
  canUndo: boolean;
  canRedo: boolean;
  /** Set if this is the table of an exercise, and not that of the game. */
  exercise?: Exercise<G>;
}

export interface ShownGame {
  /** Changes when another game is put on the table. */
  id: number;
  /** The file that Save writes to, without its folder. */
  fileName: string | null;
  table: TableSnapshot;
  learning: LearningStatus | null;
  network: NetworkStatus | null;
}

/** What the start screen says of a game. */
export interface GameSummary {
  game: GameId;
  names: string[];
  progress: Message;
  finished: boolean;
  learning: LearningKind | null;
}

/** An automatically saved game. */
export type StoredGame = { id: string; savedAt: number } & ((GameSummary & { problem: null }) | { problem: Message });

/** Only the latest puzzle can be on the first shelf, or they would push the games out of sight. */
export type Shelf = 'unfinished' | 'finished' | 'puzzles';

export interface StoredList {
  /** The newest first, and how many there are in all. A damaged game counts as unfinished. */
  shelves: Record<Shelf, { games: StoredGame[]; count: number }>;
  /** Files that are on neither yet, since they are still being read. */
  unread: number;
}

export interface Notice {
  kind: 'info' | 'problem';
  text: Message;
  /** For a bot's author: what it printed to standard error, and the command that asks it again. */
  trace?: BotTrace;
}

export interface BotTrace {
  stderr: string;
  command: string | null;
}
