// BGW-Net 0.10's envelope, and what our own relay and clients add to it. Each schema lists its keys in wire order.
import { Type, type Static, type TProperties } from '@sinclair/typebox';
import { shorten } from '@shared/names';
import { MAX_LIMIT_MS, Tally } from '@shared/network';
import { Nullable, OneOf } from '@shared/schema';
import { hashOf } from '../base/hash';
import { parseJsonText } from '../base/json';
import { Refusal } from '../base/refusal';
import { validate } from '../base/validate';

const PACKAGE = 'tools.aqua.bgw.net.common.';
const OWN_PACKAGE = 'spieltisch.';
/** Sent with the handshake by each end that knows the frames under `own`. */
export const OWN_HEADER = 'spieltisch-rejoin';
/** That header's value. Version 2 has the games whose host holds the deal. */
export const OWN_VERSION = 2;
/** Sent by our clients, with a token that only the owner of a seat can make. */
export const SEAT_HEADER = 'spieltisch-seat';
/** A client may send our relay `burst` frames at once, and then `framesPerSecond`. */
export const RATE = { burst: 1000, framesPerSecond: 100 };
/** How long our relay keeps the seat of a player whose connection broke. */
export const REJOIN_MS = 120_000;
export const RELAY_PATH = '/bgw-net/connect';

const Text = Type.String();
const Texts = Type.Array(Text);
const frame = <T extends TProperties>(keys: T) => Type.Object(keys);
const Notification = frame({ message: Text, sender: Text });

/** The part of a message that only one player gets. */
const Share = Type.Object({ to: Text, text: Text });
export type Share = Static<typeof Share>;
const Shares = Type.Array(Share, { maxItems: 20 });

const FRAMES = {
  'request.CreateGameMessage': frame({ gameID: Text, sessionID: Nullable(Text), greetingMessage: Text }),
  'request.JoinGameMessage': frame({ sessionID: Text, greeting: Text }),
  'request.SpectatorJoinGameMessage': frame({ sessionID: Text, greeting: Text }),
  'request.LeaveGameMessage': frame({ goodbyeMessage: Text }),
  'message.GameActionMessage': frame({ clazz: Text, payload: Text, prettyPrint: Text, sender: Text }),
  'response.CreateGameResponse': frame({ status: Text, sessionID: Nullable(Text) }),
  'response.JoinGameResponse': frame({ status: Text, sessionID: Nullable(Text), opponents: Texts, message: Text }),
  'response.SpectatorJoinGameResponse': frame({
    status: Text,
    sessionID: Nullable(Text),
    players: Texts,
    message: Text,
  }),
  'response.LeaveGameResponse': frame({ status: Text }),
  'response.GameActionResponse': frame({ status: Text, errorMessages: Type.Record(Text, Texts) }),
  'notification.PlayerJoinedNotification': Notification,
  'notification.SpectatorJoinedNotification': Notification,
  'notification.PlayerLeftNotification': Notification,
  'notification.SpectatorLeftNotification': Notification,
  /** A message of a game whose host holds the deal. All get its `payload`, and each player the shares that name them. */
  'own.SplitAction': frame({ clazz: Text, payload: Text, shares: Shares, sender: Text }),
  /** A message of the running game, for a member who has just come. One with an `event` also comes as it happens. */
  'own.PastAction': frame({
    clazz: Text,
    payload: Text,
    sender: Text,
    agoMs: Type.Number(),
    shares: Type.Optional(Shares),
    event: Type.Optional(OneOf(['stopped', 'refused'])),
  }),
  /** After those, and whenever a seat is left or taken again. */
  'own.RoomState': frame({
    host: Nullable(Text),
    players: Texts,
    away: Texts,
    deals: Type.Integer(),
    isRunning: Type.Boolean(),
    /** Tells this room from all others that ever had its name. */
    key: Type.Optional(Text),
    /** The referee's time for a turn, if there is one. */
    limitMs: Type.Optional(Type.Integer({ minimum: 1, maximum: MAX_LIMIT_MS })),
    /** For a member who has just come: of the games before the one whose messages it was sent. */
    tally: Type.Optional(Tally),
    /** The players by what they last said in `own.Readiness`. */
    lingering: Type.Optional(Texts),
    eager: Type.Optional(Texts),
  }),
  /** To the relay, which knows no rule. `deal` counts the room's games, and a `farewell` is from the player who stopped it. */
  'own.GameOver': frame({
    deal: Type.Optional(Type.Integer()),
    winner: Type.Optional(Nullable(Text)),
    farewell: Type.Optional(Text),
  }),
  /** To the relay: whether the next game must wait for this player, or is wanted. Like the last, it has no response. */
  'own.Readiness': frame({ isReady: Type.Boolean() }),
};

/** All who follow a game get the same id for it, also when they come back. `deal` is the `payload` of its first message. */
export const matchIdOf = (roomKey: string, number: number, deal: string): string => hashOf([roomKey, number, deal]);

type Kind = keyof typeof FRAMES;
export type Frame = { [K in Kind]: { kind: K } & Static<(typeof FRAMES)[K]> }[Kind];
export type FrameOf<K extends string> = Extract<Frame, { kind: `${K}${string}` }>;

export type ActionFrame = FrameOf<'message' | 'own.SplitAction'>;

const classOf = (kind: string) => (kind.startsWith('own.') ? OWN_PACKAGE : PACKAGE) + kind;
const KINDS = new Map(Object.keys(FRAMES).map((kind) => [classOf(kind), kind as Kind]));

/** Exactly the documented keys: the other side throws on any other. */
export function encodeFrame(frame: Frame): string {
  const keys = Object.keys(FRAMES[frame.kind].properties) as (keyof Frame)[];
  return JSON.stringify({
    '@class': classOf(frame.kind),
    ...Object.fromEntries(keys.map((key) => [key, frame[key]])),
  });
}

const Envelope = Type.Object({ '@class': Text });

/** Null for a kind of frame that we do not know. Unknown keys are ignored. */
export function decodeFrame(text: string): Frame | null {
  const value = validate(Envelope, parseJsonText(text));
  const kind = KINDS.get(value['@class']);
  if (!kind) return null;
  // A key that may be null may also be left out.
  return { ...validate(FRAMES[kind], { sessionID: null, ...value }), kind } as Frame;
}

/** The course's client turns other letters into "?", and cannot host a game in which a name has them. */
export function checkName(name: string): void {
  if (/^[A-Za-z0-9]{1,40}$/.test(name)) return;
  throw new Refusal('server.badName', { name: shorten(name) });
}

/** It travels in an HTTP header. */
export function checkSecret(secret: string): void {
  if (/^[!-~]([ -~]*[!-~])?$/.test(secret)) return;
  throw new Refusal('server.badSecret');
}
