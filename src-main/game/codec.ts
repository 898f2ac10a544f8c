import type { TSchema } from '@sinclair/typebox';
import type { GameTypes } from '@shared/game';
import type { DialectChoices } from '@shared/network';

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

  /** For a game whose peers do not all keep to the rules. */
  peers?: {
    withDialect(setup: G['setup'], choices: DialectChoices): G['setup'];
    /** The changes of dialect that might explain an illegal move, the smallest first. */
    alternatives(choices: DialectChoices): DialectChoices[];
    /** Whether a move may wait for its turn, however long. */
    mayComeEarly(move: G['move'], view: G['view']): boolean;
    /** Refuses what a dialect allows only to the others. */
    checkOwn(move: G['move'], view: G['view']): void;
    mostThinkMs(view: G['view']): number;
  };
}
