import { shorten } from '@shared/names';
import { parseJsonText } from '../base/json';
import { Refusal } from '../base/refusal';
import { validate } from '../base/validate';
import type { Codec, Decoded } from '../contract/codec';
import { GAMES, moduleOf } from '../games/lookup';
import { variantCodec } from './variant-codec';

/** Of all games that can be played over the network. */
export async function loadCodecs(): Promise<Codec[]> {
  const plain = await Promise.all(GAMES.flatMap(({ codec }) => codec?.() ?? []));
  return [...plain, ...plain.map(variantCodec)];
}

export async function codecOf(game: string, variants: readonly string[] = []): Promise<Codec> {
  const { codec } = moduleOf(game);
  if (codec) return variants.length > 0 ? variantCodec(await codec()) : codec();
  throw new Refusal('room.localGame');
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
