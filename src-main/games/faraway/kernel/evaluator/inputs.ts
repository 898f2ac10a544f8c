// The inputs that have been set since the first layer was last updated.
import { ROOM_AMOUNTS, ROOM_FLAGS } from '../layout';
import { room } from '../memory';

// An entry of either list.
//
//   | input: u16 | amount: i16 |
export const ENTRY_BYTES = 4;
export const AMOUNT = 2;
/** So that no sum of the first layer leaves its 16 bits. */
const MOST_AMOUNT = 100;

export let flagsEnd: usize = 0;
export let amountsEnd: usize = 0;

export function clearInputs(): void {
  flagsEnd = room + ROOM_FLAGS;
  amountsEnd = room + ROOM_AMOUNTS;
}

export function setFlag(input: i32): void {
  store<u32>(flagsEnd, input);
  flagsEnd += ENTRY_BYTES;
}

export function setAmount(input: i32, amount: i32): void {
  store<u32>(amountsEnd, input | (max(-MOST_AMOUNT, min(MOST_AMOUNT, amount)) << 16));
  amountsEnd += select(ENTRY_BYTES, 0, amount);
}
