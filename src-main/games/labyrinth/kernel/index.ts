// The searches of the Labyrinth bots, in AssemblyScript. Each uses the slots after the one that it is given.
import { blockedOf, carry, flood, nextPush, opposite, push, ride, sameBoard } from './board';
import { CELL_BITS, TALLIES } from './layout';

export { carry, flood, prepare, push, ride, setBoard } from './board';
export { setPlayer, setTable } from './players';
export { foresee } from './race';
export { rankMoves, shareWithinReach, waysAfter, waysFrom } from './ways';

function tally(index: i32, cells: u64): void {
  for (; cells; cells &= cells - 1) {
    const address = TALLIES + ((index * CELL_BITS + <i32>ctz(cells)) << 2);
    store<f32>(address, load<f32>(address) + 1);
  }
}

/** Tallies, for each cell, the pushes with which a pawn there would reach the target. */
export function tallyWays(index: i32, slot: i32, target: u64): void {
  for (let next = nextPush(slot, -1); next >= 0; next = nextPush(slot, next)) {
    push(slot, slot + 1, next >> 4, next & 15);
    tally(index, carry(flood(slot + 1, ride(target, next >> 4)), opposite(next >> 4)));
  }
}

/** Whether a pawn on one of `cells` reaches the target in exactly `turns`, if nobody else pushes. */
export function hasRoute(slot: i32, cells: u64, target: u64, turns: i32): bool {
  for (let next = nextPush(slot, -1); next >= 0; next = nextPush(slot, next)) {
    push(slot, slot + 1, next >> 4, next & 15);
    const reached = flood(slot + 1, carry(cells, next >> 4));
    const moved = ride(target, next >> 4);
    if (turns > 1 ? hasRoute(slot + 1, reached, moved, turns - 1) : (reached & moved) !== 0) return true;
  }
  return false;
}

/** Whether so many pushes can give the corridors of the slot `goal`. */
export function canLeadTo(slot: i32, goal: i32, pushes: i32): bool {
  if (!pushes) return sameBoard(slot, goal);
  for (let next = nextPush(slot, -1); next >= 0; next = nextPush(slot, next)) {
    if (pushes === 1 && opposite(next >> 4) !== blockedOf(goal)) continue;
    push(slot, slot + 1, next >> 4, next & 15);
    if (canLeadTo(slot + 1, goal, pushes - 1)) return true;
  }
  return false;
}
