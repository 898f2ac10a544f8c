// How a network peer departs from the rules.
import { Type, type Static } from '@sinclair/typebox';
import { OneOf } from '../../schema';

/** The first choice of each switch is the plain rule. */
export const SWITCHES = { refill: ['top', 'bottom'], sanctuaries: ['drawn', 'any'] } as const;

const Seat = Type.Integer({ minimum: 0 });

export const Dialect = Type.Object({
  refill: OneOf(SWITCHES.refill),
  sanctuaries: OneOf(SWITCHES.sanctuaries),
  /** Seats that draw from a deck of their own, under which only their own unkept sanctuaries go. */
  uncycled: Type.Optional(Type.Array(Seat, { maxItems: 16 })),
  /** The seat whose returned starting cards go under the deck before all others. */
  returnsFirst: Type.Optional(Seat),
});
export type Dialect = Static<typeof Dialect>;

/** A peer that departs from the rules in one way may do so in another, which no search covers. */
export const allowsProofs = (dialect?: Dialect): boolean => !dialect;
