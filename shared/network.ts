import { Type, type Static } from '@sinclair/typebox';
import { MAX_THINK_MS } from './pace';
import { Nullable, OneOf } from './schema';

const Text = Type.String({ maxLength: 200 });

/** What we assume of peers that depart from the rules: a choice for each switch that the games offer. */
export type DialectChoices = Record<string, string>;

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
  dialect: Type.Record(Type.String(), Text),
});
export type NetworkPlan = Static<typeof NetworkPlan>;

export interface Lobby {
  plan: NetworkPlan;
  players: string[];
  spectators: string[];
  /** What the others must enter, if the relay is ours. */
  invitation: { server: string; secret: string } | null;
}
