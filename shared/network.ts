import { Type, type Static } from '@sinclair/typebox';
import { MAX_THINK_MS } from './pace';
import { Nullable, OneOf } from './schema';

const Text = Type.String({ maxLength: 200 });

/** How a peer departs from Faraway's rules. */
export const Dialect = Type.Object({ refill: OneOf(['top', 'bottom']), sanctuaries: OneOf(['drawn', 'any']) });
export type Dialect = Static<typeof Dialect>;
export const PLAIN_RULES: Dialect = { refill: 'top', sanctuaries: 'drawn' };

/** What is remembered of a connection. The secret is not part of it. */
export const NetworkPlan = Type.Object({
  /** `local` hosts on a relay of our own, which listens on `address`. */
  role: OneOf(['guest', 'host', 'local', 'spectator']),
  server: Text,
  address: Text,
  room: Text,
  name: Text,
  game: Text,
  bot: Nullable(Text),
  thinkMs: Type.Integer({ minimum: 1, maximum: MAX_THINK_MS }),
  pauseMs: Type.Integer({ minimum: 0, maximum: MAX_THINK_MS }),
  dialect: Dialect,
});
export type NetworkPlan = Static<typeof NetworkPlan>;

export const DEFAULT_NETWORK_PLAN: NetworkPlan = {
  role: 'guest',
  server: '',
  address: '',
  room: '',
  name: '',
  game: 'faraway',
  bot: null,
  thinkMs: MAX_THINK_MS,
  /** The known course client loses a message that comes during its animation. */
  pauseMs: 2500,
  dialect: PLAIN_RULES,
};

export interface Lobby {
  plan: NetworkPlan;
  players: string[];
  spectators: string[];
  /** What the others must enter, if the relay is ours. */
  invitation: { server: string; secret: string } | null;
}
