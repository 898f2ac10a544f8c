export type Seat = number;

export interface Result {
  winner: Seat;
  scores: number[];
}

export interface AnyMove {
  type: string;
}

/** Each game enters itself here, beside its types. Both registries are checked against this list. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- the games fill it
export interface Games {}
export type GameId = keyof Games;

/** The shapes that one game sends between processes. */
export interface GameTypes {
  id: GameId;
  /** What people choose before the deal. */
  options: object;
  setup: object;
  move: AnyMove;
  view: object;
  /** What the rules work out for the screen, so that the window needs no rule of its own. */
  details: object;
  /** One line of the log. Everybody may see it. */
  event: object;
  secret: unknown;
  /** What one seat knows beyond the table's view. */
  share: unknown;
  /** What the screen needs, beside a move, to point it out. */
  sketch: unknown;
  /** What the rules make of a player's pencil plan. */
  plan: unknown;
  /** What one player has on the table after a game with real cards, as it is entered. */
  row: object;
  /** The names of its own dialogs, which the menu and the start screen offer. */
  extra: string;
}
