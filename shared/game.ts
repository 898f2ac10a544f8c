export type Seat = number;

export interface Result {
  winner: Seat;
  scores: number[];
}

export interface AnyMove {
  type: string;
}

/** The shapes that one game sends between processes. */
export interface GameTypes {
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
  /** What the screen needs, beside a move, to point it out. */
  sketch: unknown;
}
