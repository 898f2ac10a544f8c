// The optional rules that a game is played with. Options, setups and views list them under the same key.
import { Type } from '@sinclair/typebox';

/** The game's rules check the names, and can say more than a schema. */
export const Variants = Type.Optional(Type.Array(Type.String({ maxLength: 40 }), { maxItems: 20 }));

export interface Varied {
  variants?: readonly string[];
}

export const variantsOf = (holder: object): readonly string[] => (holder as Varied).variants ?? [];

/** To spread into an object, which has no such key without a variant. */
export const listed = (variants: readonly string[] = []): { variants?: string[] } =>
  variants.length > 0 ? { variants: [...variants] } : {};
