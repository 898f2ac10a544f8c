// How a network peer departs from the rules.
import { Type, type Static } from '@sinclair/typebox';
import { OneOf } from '../../schema';

/** The first choice of each switch is the plain rule. */
export const SWITCHES = { refill: ['top', 'bottom'], sanctuaries: ['drawn', 'any'] } as const;

export const Dialect = Type.Object({ refill: OneOf(SWITCHES.refill), sanctuaries: OneOf(SWITCHES.sanctuaries) });
export type Dialect = Static<typeof Dialect>;
