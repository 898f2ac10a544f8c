import { computed, type ComputedRef } from 'vue';

const isTree = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** `next`, with the objects of `old` wherever they are equal, so that only what a move has changed is drawn again. */
export function withUnchanged<T>(old: unknown, next: T): T {
  if (!isTree(old) || !isTree(next) || Array.isArray(old) !== Array.isArray(next)) return next;
  const entries = Object.entries(next).map(([key, value]) => [key, withUnchanged(old[key], value)] as const);
  if (entries.length === Object.keys(old).length && entries.every(([key, value]) => key in old && old[key] === value))
    return old as T;
  return (Array.isArray(next) ? entries.map(([, value]) => value) : Object.fromEntries(entries)) as T;
}

/** A `computed` of plain data, whose readers are drawn again only when its content has changed. */
export const steady = <T>(getter: () => T): ComputedRef<T> => computed((old) => withUnchanged(old, getter()));
