import type { ClockStatus } from './clock';
import type { DeviceStatus } from './devices';
import type { GameId, GameTypes, Result, Seat } from './game';
import type { LearningKind, LearningStatus } from './learning';
import type { Message } from './message';
import type { NetworkStatus } from './network';
import type { Cut } from './players';
import type { Ending, Leaving, SeatEntry } from './record';
import type { Exercise, Timeline } from './study';

/**
 * The one state of a match. An `unfinished` one can be played on here, and a `running` one is being played over a
 * network or in an arena. One that was `left` may have gone on elsewhere.
 */
export type MatchStatus = 'unfinished' | 'running' | 'left' | 'over';

/** How a match is open. `live` is a seat in a running game, and `watch` a running game without one. */
export type OpenAs = 'play' | 'live' | 'watch' | 'replay' | 'exercise';

/** A running game cannot be saved, undone, paused or studied. */
export const isTracked = ({ openAs }: { openAs: OpenAs }): boolean => openAs === 'live' || openAs === 'watch';

/** What the table is doing. `paused` waits to be told to go on, for a bot or a person with a clock; `halted` is a puzzle's end. */
export type Activity = 'person' | 'bot' | 'remote' | 'paused' | 'halted' | 'finished' | 'replay';

/** What settles a dispute. */
export interface MatchReport {
  /** Why the game stopped, if the rules did not end it. */
  cause: Message | null;
  faults: Message[];
  /** Once the game has stopped: what other programs may see otherwise. */
  remarks: Message[];
  /** For each seat; null where no move was timed. */
  slowestMs: (number | null)[];
}

/** All that one viewer gets of the open game unasked. */
export interface TableSnapshot<G extends GameTypes = GameTypes> {
  game: G['id'];
  /** Changes with every position. A move must name the revision that it was made on. */
  revision: number;
  status: MatchStatus;
  /** Why it was left, if it was. */
  left: Leaving | null;
  openAs: OpenAs;
  seats: SeatEntry[];
  toMove: Seat | null;
  /** Where people at several screens choose at once: those who have yet to. */
  choosing: Seat[];
  activity: Activity;
  /** The moves of the person to move; empty for a bot. */
  legal: G['move'][];
  view: G['view'];
  details: G['details'];
  log: G['event'][];
  /** The secrets that were shown on request, each after so many lines of the log. A null seat is the whole deal. */
  disclosures: { seat: Seat | null; logLines: number }[];
  result: Result | null;
  ending: Omit<Ending, 'move'> | null;
  /** Of a network game. */
  match: MatchReport | null;
  cursor: number;
  timeline: Timeline<G>;
  /** The seats of the people who look through this viewer. */
  people: Seat[];
  /** Where that is a single person: their seat, and their secret, which may stay in sight. */
  own: { seat: Seat; secret: G['secret'] | null } | null;
  /** The seats whose secret shows here only after a question. */
  guarded: Seat[];
  /** Whether a choice or a hint at this turn would betray a secret to the others at the screen. */
  isSecretTurn: boolean;
  /** The person to move has yet to ask for their hand, since others are at the screen. */
  isCovered: boolean;
  /** They have asked for it, and can hide it again. */
  canCover: boolean;
  /** Who may plan with the pencil now. */
  planner: Seat | null;
  /** Whether the table may help with planning, and offer hints. */
  hasAids: boolean;
  /** They are for this one seat, and a game may then show more. */
  isHelped: boolean;
  mayBeReviewed: boolean;
  /** How long the last move takes to show. */
  showMs: number;
  /** Null without one, and once the game is only studied. */
  clock: ClockStatus | null;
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
  /** For the big screen, while a seat is on another device. */
  devices: DeviceStatus | null;
}

/** Whether this ending is one player's loss. Who leaves a network game has not resigned it. */
export function cutBy({ reason, seat }: Ending, isRemote: boolean): Cut | null {
  if (reason === 'timeout') return 'time';
  return reason === 'abandoned' && typeof seat === 'number' && !isRemote ? 'resignation' : null;
}

export const mayResign = ({ table: { openAs, status, seats }, learning }: ShownGame): boolean =>
  openAs === 'play' && status === 'unfinished' && learning === null && seats.some(({ bot }) => bot === null);

/** What tells the copies of one game from other games, and which of them knows best. */
export interface Copy {
  /** The same for all copies of one game. */
  of: string;
  /** Of a network game that the rules ended: a name for its moves. */
  result: string | null;
  /** How far it has followed a network game. Of two copies with the same moves, one with the deal reaches further. */
  reach: number;
  /** Null unless the game is over. */
  endedAt: number | null;
  /** Whether somebody played it on this computer. */
  isLocal: boolean;
}

/** What the start screen says of a game. */
export interface GameSummary {
  game: GameId;
  names: string[];
  /** Who won, why it stopped, or how far it has come. */
  standing: Message;
  /** Whether there is nothing left to play. */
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
