import { Type, type Static } from '@sinclair/typebox';
import type { Message } from './message';
import { MAX_THINK_MS } from './pace';
import { Variants } from './variants';
import { Nullable, OneOf } from './schema';

const Text = Type.String({ maxLength: 200 });

/** What we assume of peers that depart from the rules: a choice for each switch that the games offer. */
export type DialectChoices = Record<string, string>;

/** The choice of every switch that finds the dialect from the moves. */
export const AUTO = 'auto';

/** What a peer was seen to do, in the game's own terms. */
export const Quirks = Type.Record(Type.String(), Text);
export type Quirks = Static<typeof Quirks>;

/** The settings have always stored its quirks under `habits`. */
export const KnownPeer = Type.Object({ name: Text, game: Text, habits: Quirks });
export type KnownPeer = Static<typeof KnownPeer>;

/** The course's time for a turn. */
export const TURN_LIMIT_MS = 10_000;
export const MAX_LIMIT_MS = 3_600_000;

/** What is remembered of a connection. The secret is not part of it. */
export const NetworkPlan = Type.Object({
  /** `local` hosts on a relay of our own, which listens on `address`. */
  role: OneOf(['guest', 'host', 'local', 'spectator']),
  server: Text,
  address: Text,
  room: Text,
  name: Text,
  game: Text,
  /** They decide the room's game id, so the host chooses them before it opens. */
  variants: Variants,
  bot: Nullable(Text),
  thinkMs: Type.Integer({ minimum: 1, maximum: MAX_THINK_MS }),
  pauseMs: Type.Integer({ minimum: 0, maximum: MAX_THINK_MS }),
  /** A spectator calls a longer turn late. */
  limitMs: Type.Integer({ minimum: 1, maximum: MAX_LIMIT_MS }),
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

/** The games of a series that have stopped, and who won those that the rules ended. */
export const Tally = Type.Object({
  games: Type.Integer({ minimum: 0 }),
  wins: Type.Array(
    Type.Unsafe<[name: string, count: number]>({
      type: 'array',
      items: [Type.String(), Type.Integer()],
      minItems: 2,
      maxItems: 2,
    }),
  ),
  /** Of `games`, those whose winner nobody has told us. */
  unseen: Type.Integer({ minimum: 0 }),
});
export type Tally = Static<typeof Tally>;

/** `asked` is the wait for the others, and `dealt` a next game that is already running. */
export type Rematch = 'possible' | 'asked' | 'dealt';

/** A network game beyond its table, for as long as we are in its room. */
export interface NetworkStatus {
  /** The player to move, or the host while it has yet to pass that player's move on. */
  awaited: number | null;
  /** Whether we may give up on that seat, once its time is over. */
  mayGiveUp: boolean;
  /** As `performance.now` counts in the main process. */
  turnBegan: number;
  limitMs: number;
  /** Seats whose connection is broken, and which may come back. */
  away: number[];
  isReconnecting: boolean;
  isSeated: boolean;
  /** What the moves have shown of the dialect. */
  findings: Message[];
  tally: Tally;
  rematch: Rematch | null;
  /** The others who have asked for a rematch, and those whom it still waits for. */
  eager: string[];
  lingering: string[];
}
