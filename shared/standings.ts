// The results in the folder of a tournament or a referee.
import type { DayBoard } from './day';
import type { Seat } from './game';
import type { Ending } from './record';

export interface GameLine {
  /** Its file within the folder. */
  id: string;
  /** The entrants, by seat. */
  names: string[];
  /** The number of its deal, or its room. */
  place: number | string;
  isRunning: boolean;
  moves: number;
  scores: number[] | null;
  /** Each seat's share of the win. Null if the game counts for nobody. */
  points: number[] | null;
  ending: Ending['reason'] | null;
  faults: { seat: Seat; kind: string; text?: string; ask?: string }[];
  slowestMs: (number | null)[];
  /** When its file last changed. */
  time: number;
}

export interface Score {
  games: number;
  /** A game that nobody won is shared. */
  wins: number;
}

export interface Standing extends Score {
  name: string;
  /** What the bot calls itself, where that tells it from all others. */
  title: string;
  /** On a tournament day, the wins and the games of a bye. They decide the rank there. */
  points?: number;
  /** Equal wins share one. Null for an entrant who is excluded. */
  rank: number | null;
  excluded: boolean;
  /** In Elo, above the mean of those who are not excluded. */
  rating: number | null;
  rating95: [low: number, high: number] | null;
  faults: Record<string, number>;
  firstFault: string | null;
  askAgain: string | null;
  slowestMs: number | null;
  /** Against each entrant, in the order of the standings. */
  against: Score[];
}

/** What the projector shows. */
export interface Board {
  title: string;
  standings: Standing[];
  played: number;
  /** Null for a referee's folder. */
  planned: number | null;
  running: GameLine[];
  latest: GameLine[];
  /** Files that could not be read. */
  unreadable: number;
  day?: DayBoard;
}
