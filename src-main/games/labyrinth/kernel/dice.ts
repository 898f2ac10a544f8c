let state: u64 = 1;

export function seed(value: u32): void {
  state = (<u64>value + 1) * 0x9e3779b97f4a7c15;
  state ^= state >> 29;
}

export function below(limit: i32): i32 {
  state = state * 6364136223846793005 + 1442695040888963407;
  return <i32>(((state >> 32) * <u64>limit) >> 32);
}

export function oneOf(cells: u64): u64 {
  for (let skip = below(<i32>popcnt(cells)); skip; skip--) cells &= cells - 1;
  return cells & -cells;
}
