// A game with variants has its plain messages under names of our own, so that no other program takes it for the plain game.
import { Type } from '@sinclair/typebox';
import { listed, Variants, variantsOf } from '@shared/variants';
import type { Codec, GameMessage } from '../contract/codec';

export function variantCodec({ game, schemas, opening, encode, decode }: Codec): Codec {
  const ownName = (clazz: string) => `spieltisch.${game}.variants.${clazz.split('.').at(-1)}`;
  const plainNames = new Map(Object.keys(schemas).map((clazz) => [ownName(clazz), clazz]));
  const renamed = ({ clazz, payload }: GameMessage, more = {}) => ({
    clazz: ownName(clazz),
    payload: { ...payload, ...more },
    prettyPrint: '',
  });
  return {
    game,
    gameId: `Spieltisch${game[0].toUpperCase()}${game.slice(1)}Variants`,
    schemas: Object.fromEntries(
      Object.entries(schemas).map(([clazz, { properties }]) => [
        ownName(clazz),
        Type.Object({ ...properties, variants: Variants }),
      ]),
    ),
    opening: (names, setup) => renamed(opening(names, setup), listed(variantsOf(setup))),
    encode: (move) => renamed(encode(move)),
    decode(clazz, payload) {
      const decoded = decode(plainNames.get(clazz) ?? clazz, payload);
      return 'setup' in decoded ? { ...decoded, setup: { ...decoded.setup, ...listed(variantsOf(payload)) } } : decoded;
    },
  };
}
