import { randomBytes, randomFillSync } from 'node:crypto';
import { Random } from './random';

export function freshRandom(): Random {
  const [first, second, third] = randomFillSync(new Uint32Array(3));
  return new Random(first, second, third);
}

/** Sixteen letters that nobody can guess, and that nothing else has. */
export const freshId = (): string => randomBytes(12).toString('base64url');
