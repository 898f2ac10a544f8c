// A score pad for a game that was played with real cards.
import { Type, type Static } from '@sinclair/typebox';
import type { GameTypes, Result, Seat } from './game';
import type { Message } from './message';
import { MAX_NAME_LENGTH } from './names';

export const PadId = Type.String({ pattern: '^[\\w-]{1,40}$' });

/** As far as it is filled in. Each `row` is what one player has on the table, in the game's own terms. */
export const Pad = Type.Object({
  id: PadId,
  game: Type.String({ maxLength: 80 }),
  players: Type.Array(Type.Object({ name: Type.String({ maxLength: MAX_NAME_LENGTH }), row: Type.Object({}) }), {
    maxItems: 20,
  }),
  /** Whether its result stands in the players' histories. */
  isKept: Type.Boolean(),
});
export type Pad<G extends GameTypes = GameTypes> = Omit<Static<typeof Pad>, 'players'> & {
  players: { name: string; row: G['row'] }[];
};

export interface PadRemark {
  seat: Seat;
  /** The game's name for the entry that is meant, or null for the whole row. */
  place: string | null;
  text: Message;
  /** A query stops no scoring. */
  isQuery: boolean;
}

export interface PadVerdict<G extends GameTypes = GameTypes> {
  remarks: PadRemark[];
  /** Null while a row is incomplete or wrong. `variants` are those that the cards show. */
  scored: { details: G['details']; result: Result; variants: string[] } | null;
}
