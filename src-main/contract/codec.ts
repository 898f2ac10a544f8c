import type { TSchema } from '@sinclair/typebox';
import type { GameTypes, Seat } from '@shared/game';
import type { Message } from '@shared/message';
import type { DialectChoices, Quirks } from '@shared/network';

export interface GameMessage {
  clazz: string;
  payload: object;
  prettyPrint: string;
}

export type Decoded<G extends GameTypes = GameTypes> = { names: string[]; setup: G['setup'] } | { move: G['move'] };

/** One game's messages. */
export interface Codec<G extends GameTypes = GameTypes> {
  game: G['id'];
  /** The relay's name for the game. */
  gameId: string;
  /** By class name. */
  schemas: Record<string, TSchema>;
  opening(names: string[], setup: G['setup']): GameMessage;
  encode(move: G['move']): GameMessage;
  /** `payload` fits the schema of `clazz`. */
  decode(clazz: string, payload: object): Decoded<G>;
  /** For a referee: the options that a deal was made with, and each pile that its host had to shuffle. */
  inspect(setup: G['setup']): { options: G['options']; piles: number[][] };
  /** What these options ask of a host. */
  describeOptions(options: G['options']): Message;

  /** For a game whose peers do not all keep to the rules. */
  peers?: Peers<G>;
}

/** One way in which the other programs may understand a deal. */
export interface Reading<G extends GameTypes = GameTypes> {
  setup: G['setup'];
  quirks: Quirks;
  /** How many of its quirks are not the plain rule. */
  departures: number;
  /** It fits what no program is known to do, so that a game can go on. */
  isLenient: boolean;
  /** The user did not ask for that, so the move that needs it is a fault. */
  isLastResort: boolean;
}

export interface Assumptions {
  choices: DialectChoices;
  /** Null for a spectator. */
  own: Seat | null;
  /** What these peers did last time. */
  expected: Quirks;
  /** Everybody is held to the plainest reading that the choices allow, and no other excuses a move. */
  isBinding?: boolean;
}

export interface Peers<G extends GameTypes = GameTypes> {
  /** All that the choices allow: the likeliest first, and the lenient ones last. */
  readings(setup: G['setup'], assumptions: Assumptions): Reading<G>[];
  describe(quirk: string, value: string): Message;
  /** A switch with one of its choices, as the window's form has it. */
  describeChoice(name: string, choice: string): Message;
  /** Those of `legal` after which a peer will most likely show an `open` quirk before we must guess it. */
  revealing(view: G['view'], legal: G['move'][], open: string[]): G['move'][];
  /** Whether a program with the other value of this quirk would stop at a move that shows one. */
  stopsPeers(quirk: string): boolean;
  /** Refuses what only a lenient reading allows. */
  checkStrictly(move: G['move'], view: G['view']): void;
  /** Whether a move may wait for its turn, however long. */
  mayComeEarly(move: G['move'], view: G['view']): boolean;
  mostThinkMs(view: G['view']): number;
}
