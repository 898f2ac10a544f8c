// Which messages a room has. Where a game has a codec and no variant, each program gets the deal; else the host holds it.
import { shorten } from '@shared/names';
import { parseJsonText } from '../base/json';
import { Refusal } from '../base/refusal';
import { validate } from '../base/validate';
import type { Codec, Decoded, GameMessage } from '../contract/codec';
import { GAMES, moduleOf } from '../games/lookup';
import type { ActionFrame, Share } from './frames';
import { HELD_GAME_ID, isHeldClass, readHeld, type HeldDeal } from './held/messages';

/** A message of ours. Only those of a held game have `shares`. */
export type Outgoing = GameMessage | { clazz: string; payload: object; shares: Share[] };

/** What a game's first message says. */
export type Opening = { names: string[] } & ({ codec: Codec; setup: object } | { codec: null; held: HeldDeal });

export const loadCodecs = (): Promise<Codec[]> => Promise.all(GAMES.flatMap(({ codec }) => codec?.() ?? []));

/** Null where the host holds the deal. */
export async function codecOf(game: string, variants: readonly string[] = []): Promise<Codec | null> {
  return (variants.length === 0 && (await moduleOf(game).codec?.())) || null;
}

export const gameIdOf = (codec: Codec | null): string => codec?.gameId ?? HELD_GAME_ID;

export function frameOf(outgoing: Outgoing, sender: string): ActionFrame {
  const about = { payload: JSON.stringify(outgoing.payload), sender };
  return 'shares' in outgoing
    ? { kind: 'own.SplitAction', ...outgoing, ...about }
    : { kind: 'message.GameActionMessage', ...outgoing, ...about };
}

/** Goes by the class name, or else by the payload's keys, as the course's clients do. */
export function decodeMessage(clazz: string, text: string, codecs: readonly Codec[]): { codec: Codec } & Decoded {
  const payload = parseJsonText(text);
  const kinds = codecs.flatMap((codec) =>
    Object.entries(codec.schemas).map(([name, schema]) => ({ codec, name, schema })),
  );
  const hasKeys = (keys: string[]) =>
    typeof payload === 'object' && payload !== null && keys.every((key) => key in payload);
  const kind = kinds.find(({ name }) => name === clazz) ?? kinds.find(({ schema }) => hasKeys(schema.required));
  if (!kind) {
    const name = shorten(clazz, 60);
    throw new Refusal('peer.foreignMessage', { name });
  }
  return { codec: kind.codec, ...kind.codec.decode(kind.name, validate(kind.schema, payload, 'payload') as object) };
}

/** Null for any later message. Refuses one that is not of this codec or, with null, not of a held game. */
export function openingIn(clazz: string, text: string, codec: Codec | null): Opening | null {
  if (codec) {
    const decoded = decodeMessage(clazz, text, [codec]);
    return 'names' in decoded ? decoded : null;
  }
  const said = readHeld(clazz, text);
  return said.is === 'deal' ? { names: said.players, codec: null, held: said } : null;
}

/** The same for a guest, who is not told which game a room is for. */
export function anyOpeningIn(clazz: string, text: string, codecs: readonly Codec[]): Opening | null {
  if (isHeldClass(clazz)) return openingIn(clazz, text, null);
  // By their keys, these would pass for the plain game.
  if (clazz.startsWith('spieltisch.')) throw new Refusal('room.hostOutdated');
  return openingIn(clazz, text, decodeMessage(clazz, text, codecs).codec);
}
