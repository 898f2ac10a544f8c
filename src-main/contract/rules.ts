import type { TSchema } from '@sinclair/typebox';
import type { GameTypes, Result, Seat } from '@shared/game';
import type { Message } from '@shared/message';
import type { Random } from '../base/random';
import type { textTable } from '../base/text-table';

export type SchemaOf<Value> = TSchema & { static: Value };

/** One game's rules. States are immutable, and only `secret` and a seat's own `view` may depend on a secret. */
export interface Rules<G extends GameTypes = GameTypes, State = unknown> {
  id: G['id'];
  players: { min: number; max: number };
  /** Whether a puzzle may have one player alone. */
  hasSolitaire: boolean;
  /** What each player chooses one of, such as a pawn's colour. */
  pieces: readonly string[];
  /** The names that `variants` in the options and in a setup may have. */
  variants: readonly string[];
  defaultOptions: G['options'];
  schemas: { options: SchemaOf<G['options']>; setup: SchemaOf<G['setup']> };

  /** The options for the same people on other seats. `order` has the old seat of each new one, among `before` old seats. */
  reseat(options: G['options'], order: Seat[], before: number): G['options'];
  /** The same for a deal. Only what was dealt to a person, such as a handicap, moves with them. */
  reseatDeal(setup: G['setup'], order: Seat[]): G['setup'];
  /** Refuses options that cannot be played by so many. Without `pieces`, by seat, they are drawn too. */
  deal(players: number, options: G['options'], random: Random, pieces?: string[]): G['setup'];
  /** Refuses a deal that could not have happened. */
  start(setup: G['setup'], players: number): State;
  /** Whether the deal follows a network peer's departure from the rules, and so cannot be played on here. */
  hasDialect(setup: G['setup']): boolean;

  /** Whether the deal gives no seat a head start on purpose. */
  isEven(setup: G['setup']): boolean;

  /** A deal as bytes, with no dialect. Shared codes hold these, so their meaning never changes. */
  pack(setup: G['setup']): number[];
  /** The deal is still unchecked. */
  unpack(bytes: number[]): { players: number; setup: unknown };

  /** Turns unchecked input into a move with no other keys, or refuses its shape. */
  readMove(input: unknown): G['move'];
  seatCount(state: State): number;
  toMove(state: State): Seat | null;
  legal(state: State): G['move'][];
  /** The move of a turn with nothing to decide. It is played for the player; undo and redo pass over it. */
  idleMove(state: State): G['move'] | null;
  /** Refuses an illegal move, and says why. */
  play(state: State, move: G['move']): State;
  result(state: State): Result | null;

  /** What a seat may know, or with null what everybody may. */
  view(state: State, seat: Seat | null): G['view'];
  secret(state: State, seat: Seat): G['secret'] | null;
  /** Whether some of the deal is still a secret, such as the order of a stack. */
  hidesDeal(state: State): boolean;
  /** Whether the table itself looks different to each seat, so that people at one screen must take turns at it. */
  hidesHands(state: State): boolean;
  /** Whether a seat's secret is so broad that advice on any of its earlier moves could betray it. */
  hasLastingSecrets(state: State): boolean;
  /** Whether only the mover may know this move until the game is over. */
  hidesMove(state: State, move: G['move']): boolean;
  /** Whether advice for the player to move would betray a secret. */
  isSecretTurn(state: State): boolean;
  /** In a choice that all make blind, how many have chosen. Null for any other turn. */
  chosenSoFar(state: State): number | null;
  /** In a choice that all may make at once: the same position with this seat to move. Null once it has chosen, and in any other turn. */
  bringForward(state: State, seat: Seat): State | null;

  sights: Sights<G, State>;
  report: Report<G, State>;
}

/** For a program that is not told the deal. It gets the table's view of each position, and its own seat's share. */
export interface Sights<G extends GameTypes, State> {
  schemas: { view: TSchema; share: TSchema };
  shareOf(state: State, seat: Seat): G['share'];
  /**
   * A state that looks the same to that seat, or to the table, with stand-ins for what is hidden. It is never played on.
   * `last` led to it; a secret move of another seat has only its `type`. Refuses a view that could not be drawn.
   */
  stateOf(
    view: G['view'],
    own: { seat: Seat; share: G['share'] } | null,
    last: { before: State; move: G['move'] } | null,
  ): State;
}

/** How a game is told to people. */
export interface Report<G extends GameTypes, State> {
  /** From no more than `view(state, seat)` shows. */
  details(state: State, seat?: Seat | null): G['details'];
  opening(state: State): G['event'][];
  /** Of a secret move, it reads only the `type`. */
  events(before: State, move: G['move'], after: State): G['event'][];
  /** A few words for lists, such as "Round 3 of 8". */
  progress(state: State): Message;
  /** What other programs may see otherwise in a network game that has stopped. */
  remarks(state: State, names: string[]): Message[];
  /** It depends on no secret. */
  sketch(state: State, move: G['move']): G['sketch'];
  /** How long the table takes to show a move with these events. */
  showMs(events: G['event'][]): number;
  /** Whether the table takes no input while it shows a move. That time is then not charged to anybody. */
  waitsWhileShowing: boolean;
  /** What a seat's plan would come to, from its view and its own secret alone. `wishes` are unchecked. */
  pencil(view: G['view'], seat: Seat, wishes: unknown, secret: G['secret'] | null): G['plan'];
  /** A move, for a terminal, such as "plays 34". */
  move(move: G['move']): string;
  /** An event, for a terminal. */
  line(event: G['event'], names: string[]): string;
  /** The position or score sheet, for a terminal. `table` is handed in, since loading it would slow the window's start. */
  text(state: State, names: string[], table: typeof textTable): string;
}
