// A rival's turn in a guess: it finds its target if it can, and else goes where it has the most ways.
import { blockedOf, carry, entryOf, flood, push, ride, spareOf, turned, turnEntered, turnsOfSpare } from './board';
import { below, oneOf } from './dice';
import { PLACE_COUNT } from './layout';
import { find, moveAll, NOW_PAWN, NOW_TARGET, playerAt, WHIM } from './players';
import { bestCells, countWays, CROSSING, mostWays } from './ways';

export function turnedAtRandom(sides: i32): i32 {
  for (let turns = below(4); turns; turns--) sides = turned(sides);
  return sides;
}

/** One of the pushes that reach the target, or -1. */
function findingPush(slot: i32, pawn: u64, target: u64): i32 {
  let chosen = -1;
  let found = 0;
  for (let place = 0; place < PLACE_COUNT; place++) {
    if (place === blockedOf(slot)) continue;
    push(slot, slot + 1, place, CROSSING);
    const from = carry(pawn, place);
    const to = ride(target, place);
    if (!(flood(slot + 1, from) & to)) continue;
    for (let turn = 0, sides = spareOf(slot); turn < 4; turn++, sides = turned(sides)) {
      turnEntered(slot + 1, place, sides);
      if (flood(slot + 1, from) & to && !below(++found)) chosen = (place << 4) | sides;
    }
  }
  return chosen;
}

/** Whether the way in which the spare is turned could matter to these. The slot holds a crossing there. */
function touchesEntry(slot: i32, place: i32, cells: u64): bool {
  return (flood(slot, cells) & entryOf(place)) !== 0;
}

/** One of the pushes that leave the most ways. */
function promisingPush(slot: i32, pawn: u64, target: u64): i32 {
  let chosen = -1;
  let most = -1;
  let ties = 0;
  for (let place = 0; place < PLACE_COUNT; place++) {
    if (place === blockedOf(slot)) continue;
    push(slot, slot + 1, place, CROSSING);
    const from = carry(pawn, place);
    const to = ride(target, place);
    let sides = turnedAtRandom(spareOf(slot));
    for (let turns = touchesEntry(slot + 1, place, from | to) ? turnsOfSpare(slot) : 1; turns; turns--) {
      turnEntered(slot + 1, place, (sides = turned(sides)));
      countWays(0, slot + 1, to);
      const ways = mostWays(0, flood(slot + 1, from));
      if (ways > most) ties = 0;
      if (ways >= most && !below(++ties)) chosen = (place << 4) | sides;
      most = max(most, ways);
    }
  }
  return chosen;
}

/** From this slot into the next. Returns the place. */
export function playRival(rival: i32, slot: i32): i32 {
  const at = playerAt(rival);
  const pawn = load<u64>(at, NOW_PAWN);
  const target = load<u64>(at, NOW_TARGET);
  let chosen = findingPush(slot, pawn, target);
  const finds = chosen >= 0;
  if (!finds && below(100) < load<i32>(at, WHIM))
    chosen = (((blockedOf(slot) + 1 + below(PLACE_COUNT - 1)) % PLACE_COUNT) << 4) | turnedAtRandom(spareOf(slot));
  else if (!finds) chosen = promisingPush(slot, pawn, target);

  push(slot, slot + 1, chosen >> 4, chosen & 15);
  moveAll(chosen >> 4);
  const reach = flood(slot + 1, load<u64>(at, NOW_PAWN));
  if (finds) find(rival, oneOf(reach & load<u64>(at, NOW_TARGET)));
  else {
    countWays(0, slot + 1, load<u64>(at, NOW_TARGET));
    mostWays(0, reach);
    store<u64>(at, oneOf(bestCells), NOW_PAWN);
  }
  return chosen >> 4;
}
