import { Type, type Static, type TSchema } from '@sinclair/typebox';

// Spelled as `enum` and `nullable`, not as unions, so that ajv reports one cause and not one for each branch.
export const OneOf = <const T extends string | number | null>(values: readonly T[]) =>
  Type.Unsafe<T>({ enum: [...values] });

/** ajv refuses `nullable` without a `type`. */
export const Nullable = <T extends TSchema & { type: string }>(schema: T) =>
  Type.Unsafe<Static<T> | null>({ ...schema, nullable: true });
