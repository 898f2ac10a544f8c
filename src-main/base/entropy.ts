import { randomFillSync } from 'node:crypto';
import { Random } from './random';

export function freshRandom(): Random {
  const [first, second, third] = randomFillSync(new Uint32Array(3));
  return new Random(first, second, third);
}
