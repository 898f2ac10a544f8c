import { Type, type Static } from '@sinclair/typebox';
import { ClockPlan } from './clock';
import { LANGUAGES } from './language';
import { MAX_NAME_LENGTH } from './names';
import { KnownPeer, NetworkPlan } from './network';
import { MAX_THINK_MS, SPEEDS } from './pace';
import { Nullable, OneOf } from './schema';

export const Name = Type.String({ minLength: 1, maxLength: MAX_NAME_LENGTH });

export const GamePlan = Type.Object({
  game: Type.String(),
  seats: Type.Array(
    Type.Object({
      name: Name,
      bot: Nullable(Name),
      piece: Type.Optional(Name),
      /** A person who plays on another device. */
      onDevice: Type.Optional(Type.Boolean()),
      /** A person who has the aids alone. */
      isHelped: Type.Optional(Type.Boolean()),
      thinkMs: Type.Optional(Type.Integer({ minimum: 1, maximum: MAX_THINK_MS })),
    }),
  ),
  randomOrder: Type.Boolean(),
  /** Without it, they are on. */
  aids: Type.Optional(Type.Boolean()),
  clock: Type.Optional(ClockPlan),
  options: Type.Object({}),
});
export type GamePlan = Static<typeof GamePlan>;

/** A bot that the user has added. The command is a line for the system's shell. */
export const OwnBot = Type.Object({
  name: Name,
  command: Type.String({ minLength: 1, maxLength: 4000, pattern: '^[^\\u0000]*$' }),
});
export type OwnBot = Static<typeof OwnBot>;

export const THEMES = ['system', 'light', 'dark'] as const;
export const TEXT_SIZES = ['normal', 'large', 'larger'] as const;

/** The settings that the window may change. */
export const Preferences = Type.Object({
  language: OneOf(['system', ...LANGUAGES]),
  speed: OneOf(SPEEDS),
  theme: OneOf(THEMES),
  textSize: OneOf(TEXT_SIZES),
  sound: Type.Boolean(),
  /** In per cent. */
  volume: Type.Integer({ minimum: 0, maximum: 100 }),
  showLog: Type.Boolean(),
  showScores: Type.Boolean(),
  /** Whether the start screen invites to a guided game. */
  offerLessons: Type.Boolean(),
  /** Whether finished games are reviewed unasked. */
  reviewsInBackground: Type.Boolean(),
});
export type Preferences = Static<typeof Preferences>;

export const Settings = Type.Object({
  version: Type.Integer({ minimum: 1 }),
  ...Preferences.properties,
  bots: Type.Array(OwnBot),
  /** Own bots that hid a level of the same name, and when they were removed. The games against them stay unrated. */
  formerBots: Type.Array(Type.Object({ name: Name, until: Type.Number() })),
  network: NetworkPlan,
  /** What the programs that we met did last time, the latest first. */
  peers: Type.Array(KnownPeer),
  /** Where other devices reach this computer, if the user has chosen that. */
  deviceAddress: Type.String({ maxLength: 80 }),
  /** Where the last file dialog ended. */
  lastFolder: Type.String(),
  recentFiles: Type.Array(Type.String()),
  /** The last set-up of each game, the latest first. */
  plans: Type.Array(GamePlan),
});
export type Settings = Static<typeof Settings>;
