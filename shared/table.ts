import type { GameId, GameTypes, Result, Seat } from './game';
import type { LearningKind, LearningStatus } from './learning';
import type { Message } from './message';
import type { Ending, SeatEntry } from './record';
import type { Timeline } from './study';

/** What the table is doing. `paused` means that a bot is to move and waits to be told to go on. */
export type Activity = 'person' | 'bot' | 'remote' | 'paused' | 'finished' | 'replay';

/** All that the window knows about the open game. Nothing in it depends on a secret. */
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
  cursor: number;
  timeline: Timeline<G>;
  /** Whether advice for this turn would betray a secret. */
  isSecretTurn: boolean;
  /** The seats of the people at this screen. */
  people: Seat[];
  /** While a network game runs. */
  isLocked: boolean;
  canUndo: boolean;
  canRedo: boolean;
}

export interface ShownGame {
  /** Changes when another game is put on the table. */
  id: number;
  /** The file that Save writes to, without its folder. */
  fileName: string | null;
  table: TableSnapshot;
  learning: LearningStatus | null;
}

/** An automatically saved game, as the start screen lists it. One that `isStudied` has variations, or moves to redo. */
export type StoredGame = { id: string; savedAt: number } & (
  | {
      game: GameId;
      names: string[];
      progress: Message;
      finished: boolean;
      isStudied: boolean;
      learning: LearningKind | null;
      problem: null;
    }
  | { problem: Message }
);

export interface Notice {
  kind: 'info' | 'problem';
  text: Message;
}
