import { Type, type Static } from '@sinclair/typebox';
import type { GameTypes, Seat } from './game';

export const PROTOCOL_VERSION = 1;

const Move = Type.Object({ type: Type.String() });
const message = <T extends string>(type: T) => ({ type: Type.Literal(type), id: Type.Integer() });

export const ToBot = {
  hello: Type.Object({
    type: Type.Literal('hello'),
    protocol: Type.Integer(),
    threads: Type.Optional(Type.Integer({ minimum: 1 })),
    seed: Type.Optional(Type.Number()),
  }),
  turn: Type.Object({
    ...message('turn'),
    game: Type.String(),
    seat: Type.Integer({ minimum: 0 }),
    budgetMs: Type.Number({ minimum: 0 }),
    view: Type.Object({}),
    legal: Type.Array(Move, { minItems: 1 }),
    analyse: Type.Optional(Type.Object({ move: Type.Optional(Move), versus: Type.Optional(Move) })),
  }),
  stop: Type.Object(message('stop')),
};
export type ToBot = Static<(typeof ToBot)[keyof typeof ToBot]>;

// Moves are left unchecked here: the rules judge them, and say why one is wrong.
export const FromBot = {
  ready: Type.Object({ type: Type.Literal('ready'), protocol: Type.Integer(), name: Type.Optional(Type.String()) }),
  move: Type.Object({
    ...message('move'),
    move: Type.Unknown(),
    proven: Type.Optional(Type.Unknown()),
    evidence: Type.Optional(Type.Unknown()),
  }),
  info: Type.Object({ ...message('info'), candidates: Type.Array(Type.Object({ move: Type.Unknown() })) }),
};
export type FromBot = Static<(typeof FromBot)[keyof typeof FromBot]>;

/** All that a player gets in order to choose a move. */
export interface Turn<G extends GameTypes = GameTypes> {
  game: string;
  seat: Seat;
  view: G['view'];
  legal: G['move'][];
  /** Asks for ratings: of the best few moves, or of `move` and the best. With `versus`, it asks how those two differ. */
  analyse?: { move?: G['move']; versus?: G['move'] };
}
