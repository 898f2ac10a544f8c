import { shorten } from '@shared/names';
import { parseJsonText } from '../base/json';
import { Refusal } from '../base/refusal';
import { validate } from '../base/validate';
import type { Codec, Decoded } from '../game/codec';
import { farawayCodec } from '../games/faraway/network';
import { labyrinthCodec } from '../games/labyrinth/network';
import { rulesOf } from '../games/lookup';

export const CODECS: readonly Codec[] = [farawayCodec, labyrinthCodec];

export const codecOf = (game: string): Codec => CODECS.find((codec) => codec.game === rulesOf(game).id) as Codec;

/** Goes by the class name, or else by the payload's keys, as the course's clients do. */
export function decodeMessage(clazz: string, text: string, codecs = CODECS): { codec: Codec } & Decoded {
  const payload = parseJsonText(text);
  const kinds = codecs.flatMap((codec) =>
    Object.entries(codec.schemas).map(([name, schema]) => ({ codec, name, schema })),
  );
  const hasKeys = (keys: string[]) =>
    typeof payload === 'object' && payload !== null && keys.every((key) => key in payload);
  const kind = kinds.find(({ name }) => name === clazz) ?? kinds.find(({ schema }) => hasKeys(schema.required));
  if (!kind) {
    const name = shorten(clazz, 60);
    throw new Refusal(`“${name}” is not a message of this game.`, `„${name}“ ist keine Nachricht dieses Spiels.`);
  }
  return { codec: kind.codec, ...kind.codec.decode(kind.name, validate(kind.schema, payload, 'payload') as object) };
}
