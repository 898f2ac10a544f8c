// Chance in the kernel. A throw is a hash of what it is for, so two play-outs that differ in one move share their luck.

export function mix(one: u64, other: u64): u64 {
  const product = ((one ^ other) + 1) * 0x9e3779b97f4a7c15;
  const folded = (product ^ (product >> 32)) * 0xd1342543de82ef95;
  return folded ^ (folded >> 29);
}

export function below(dice: u64, count: i32): i32 {
  return <i32>(((dice >> 32) * <u64>count) >> 32);
}

/** Between −1 and 1, and mostly near 0. */
export function wobble(dice: u64): f32 {
  return <f32>((<i32>dice & 0xffff) - (<i32>(dice >> 16) & 0xffff)) / 65536;
}

/** Swaps one of the bytes from `index` to `count` to that index, and returns it. */
export function drawTo(cards: usize, index: i32, count: i32, dice: u64): i32 {
  const other = cards + index + below(dice, count - index);
  const card = load<u8>(other);
  store<u8>(other, load<u8>(cards + index));
  store<u8>(cards + index, card);
  return card;
}
