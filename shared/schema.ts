import { Type, type Static, type TSchema } from '@sinclair/typebox';

// Spelled as `enum` and `nullable`, not as unions, so that ajv reports one cause and not one for each branch.
export const OneOf = <const T extends string | number>(values: readonly T[]) => Type.Unsafe<T>({ enum: [...values] });

export const Nullable = <T extends TSchema>(schema: T) => Type.Unsafe<Static<T> | null>({ ...schema, nullable: true });
