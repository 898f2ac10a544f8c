// A game's part in the check of another maker's program.
import type { GameTypes, Seat } from '@shared/game';
import type { Message } from '@shared/message';
import type { Quirks } from '@shared/network';
import type { Reading } from './codec';

/** One line of the check's report. */
export interface Topic {
  /** Scripts rely on it. */
  name: string;
  /** It has passed only once the program has got all of these right. Without them, its name is its one case. */
  cases?: string[];
  passed: Message;
  untested: Message;
}

export interface Finding {
  check: string;
  why: Message;
  /** Checks whose failure would explain this as well. If one of them fails, only that is reported. */
  yieldsTo?: string[];
  /** The program has only stopped. That is also what it does when a bug in a rule makes our move look illegal. */
  isInferred?: boolean;
}

export interface Position<G extends GameTypes = GameTypes> {
  view: G['view'];
  /** Each earlier move, with the view before it. */
  past: { seat: Seat; view: G['view']; move: G['move'] }[];
  /** Of the program under test. The check has all others. */
  seat: Seat;
}

export interface Exercise<G extends GameTypes = GameTypes> {
  name: string;
  /** What it is for, or what the program is asked to deal. */
  about: Message;
  /** Null where the program hosts, and so deals. */
  deal: { setup: G['setup']; players: number; seat: Seat } | null;
  /** How much the check wants to make a move. */
  worth(move: G['move'], position: Position<G>): number;
  /** Where the check sends twice running, it leaves no gap. */
  isRushed?: boolean;
  /** It is played only when it is asked for. */
  isExtra?: boolean;
}

export interface KnownDialect {
  check: string;
  /** The quirk's value under the rules. */
  plain: string;
  why: Message;
}

export interface Examiner<G extends GameTypes = GameTypes> {
  /** Of the rules and the dialects. */
  topics: Topic[];
  /** In the order in which they are played. */
  exercises: Exercise<G>[];
  /** By quirk. */
  dialects: Record<string, KnownDialect>;
  /** How the program in this seat may understand a deal, the likeliest first. */
  readings(setup: G['setup'], seat: Seat, expected: Quirks): Reading<G>[];
  /** The deal of a record, as a message can carry it. Refuses one that no message can. */
  plainDeal(setup: G['setup']): G['setup'];
  /** What shows that a possible deal was not shuffled, given the program's earlier ones. */
  shuffleFault(setup: G['setup'], earlier: G['setup'][]): Message | null;
  /** The cases that the program gets right with a legal move here. */
  casesAt(position: Position<G>): string[];
  /** Which rule a refused move breaks, and what that rule is. */
  ruleBrokenBy(move: G['move'], position: Position<G>): Finding;
  /** The rare case, if any, that has most likely made the program stop here. */
  stumblingBlock(position: Position<G>): Finding | null;
  /** What a move that is not due here has got wrong about the order of play. */
  orderAt(position: Position<G>): Finding;
}
