import { createHash } from 'node:crypto';

/** A short name for a JSON value. Records store these, so the method never changes. */
export const hashOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 16);
