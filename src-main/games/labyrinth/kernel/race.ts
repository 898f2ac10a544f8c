// Plays the others' next turns for guessed targets, tries each of our pushes after them, and tallies who reaches a goal.
// Pawns never hinder each other, so one guess serves every cell that we could walk to.
import { blockedOf, carry, flood, opposite, push, ride, spareOf, turned, turnEntered, turnsOfSpare } from './board';
import { seed } from './dice';
import {
  BAG_SIZE,
  BAGS,
  BELIEFS,
  BEST_TALLY,
  CELL_BITS,
  DEEP_EVERY,
  DEEP_TALLY,
  OWN_TALLY,
  PLACE_COUNT,
  RIVALS_TALLY,
  TALLIES,
} from './layout';
import {
  beginGuess,
  find,
  firstPool,
  HOME,
  seeksAll,
  knownTarget,
  moveAll,
  NOW_GOALS,
  NOW_PAWN,
  NOW_SOON,
  NOW_TARGET,
  playerAt,
  players,
  pool,
} from './players';
import { playRival, turnedAtRandom } from './rival';
import { countWays, CROSSING, fullWays, mostWays, withinReach } from './ways';
import { chanceToReach, soonByWays, worthAfterRound, worthNow } from './worth';

/** For each cell after the others' pushes: the best worth that one of ours gives. */
const BEST = TALLIES + ((BEST_TALLY * CELL_BITS) << 2);
/** Below any worth. */
const NO_WORTH: f32 = -10;

/** After our second push, at `place`. */
function judgeRivals(slot: i32, place: i32): void {
  for (let rival = 1; rival < players; rival++) {
    const at = playerAt(rival);
    const pawn = carry(load<u64>(at, NOW_PAWN), place);
    const soon = chanceToReach(slot, pawn, ride(load<u64>(at, NOW_TARGET), place), ride(pool, place), rival - 1);
    store<f32>(at, soon, NOW_SOON);
  }
}

function improve(cells: u64, worth: f32): void {
  for (; cells; cells &= cells - 1) {
    const address = BEST + ((<usize>ctz(cells)) << 2);
    store<f32>(address, max(load<f32>(address), worth));
  }
}

/** The second pushes that find our target from any of the cells. Returns the cells that have one. */
function judgeFinds(slot: i32, cells: u64): u64 {
  const goals = load<i32>(playerAt(0), NOW_GOALS) - 1;
  let finders: u64 = 0;
  for (let place = 0; place < PLACE_COUNT; place++) {
    if (place === blockedOf(slot)) continue;
    push(slot, slot + 1, place, CROSSING);
    const from = carry(cells, place);
    const target = ride(load<u64>(playerAt(0), NOW_TARGET), place);
    if (!(flood(slot + 1, target) & from)) continue;
    let sides = turnedAtRandom(spareOf(slot));
    for (let turns = turnsOfSpare(slot), done: u64 = 0; turns; turns--) {
      turnEntered(slot + 1, place, (sides = turned(sides)));
      const finding = flood(slot + 1, target) & from;
      if (!(finding & ~done)) continue;
      done |= finding;
      let worth = worthNow(1);
      if (goals) {
        judgeRivals(slot + 1, place);
        const found = flood(slot + 1, finding & -finding) & target;
        const treasures = ride(pool, place) & ~found;
        worth = worthAfterRound(
          1,
          chanceToReach(slot + 1, found & -found, knownTarget(0, goals), treasures, players - 1),
        );
      }
      improve(carry(finding, opposite(place)), worth);
      finders |= carry(finding, opposite(place));
    }
  }
  return finders;
}

/** The second pushes as a way to a better spot. */
function judgeWaits(slot: i32, cells: u64): void {
  for (let place = 0; place < PLACE_COUNT; place++) {
    if (place === blockedOf(slot)) continue;
    push(slot, slot + 1, place, turnedAtRandom(spareOf(slot)));
    judgeRivals(slot + 1, place);
    countWays(1, slot + 1, ride(load<u64>(playerAt(0), NOW_TARGET), place));
    for (let left = carry(cells, place); left;) {
      const corridor = flood(slot + 1, left & -left);
      const soon = soonByWays(fullWays(1, slot + 1, corridor), players - 1);
      improve(carry(left & corridor, opposite(place)), worthAfterRound(0, soon));
      left &= ~corridor;
    }
  }
}

/** The places of this guess's pushes, in 4 bits each, from our own. */
let places = 0;

/** The chance that a player seeks one of these tiles, as they lie after so many of those pushes. */
function chanceAmong(player: i32, tiles: u64, pushes: i32): f32 {
  while (pushes--) tiles = ride(tiles, opposite((places >> (pushes << 2)) & 15));
  let any: f32 = 0;
  let none: f32 = 1;
  for (tiles &= firstPool | load<u64>(playerAt(player), HOME); tiles; tiles &= tiles - 1) {
    const chance = load<f32>(BELIEFS + ((player * CELL_BITS + <i32>ctz(tiles)) << 2));
    any += chance;
    none *= 1 - min<f32>(1, chance);
  }
  return min<f32>(1, select<f32>(1 - none, any, seeksAll));
}

function carried(cell: u64): u64 {
  for (let rival = 1; rival < players; rival++) cell = carry(cell, (places >> (rival << 2)) & 15);
  return cell;
}

function credit(tally: i32, cell: u64, amount: f32): void {
  const address = TALLIES + ((tally * CELL_BITS + <i32>ctz(cell)) << 2);
  store<f32>(address, load<f32>(address) + amount);
}

/** What it is worth to have many pushes that find, and so one that also blocks. */
const CHOICE: f32 = 0.1;

function worthOf(ways: i32): f32 {
  return ways ? 1 - (CHOICE * 6) / <f32>(ways + 6) : 0;
}

/** Adds one guess to the tallies. */
function guess(index: i32, place: i32, cells: u64, finds: bool, target: u64, isDeep: bool): void {
  // 1. Everybody's target. Our own bag has what follows a find.
  beginGuess();
  for (let player = 0; player < players; player++) {
    const entry = (index + (index / BAG_SIZE) * 37 * player) % BAG_SIZE;
    store<u64>(playerAt(player), load<u64>(BAGS + ((player * BAG_SIZE + entry) << 3)), NOW_TARGET);
  }
  moveAll(place);
  const next = load<u64>(playerAt(0), NOW_TARGET);
  if (finds) find(0, cells);
  store<u64>(playerAt(0), cells, NOW_PAWN);
  store<u64>(playerAt(0), finds ? next & ~(cells & ~knownTarget(0, 1)) : ride(target, place), NOW_TARGET);

  // 2. The others' turns.
  const goals = load<i32>(playerAt(0), NOW_GOALS);
  places = place;
  for (let rival = 1; rival < players; rival++) {
    const soon = chanceAmong(rival, withinReach(rival, load<u64>(playerAt(rival), NOW_PAWN)), rival);
    credit(RIVALS_TALLY, (<u64>1) << rival, soon);
    places |= playRival(rival, rival) << (rival << 2);
  }
  const moved = load<u64>(playerAt(0), NOW_PAWN);
  const isNewCard = finds && !knownTarget(0, goals);
  if (isDeep || !isNewCard) countWays(2, players, load<u64>(playerAt(0), NOW_TARGET));
  if (isNewCard)
    credit(OWN_TALLY, cells, (1 - CHOICE / 2) * chanceAmong(0, withinReach(players, moved) & pool, players));
  else
    for (let left = cells; left; left &= left - 1)
      credit(OWN_TALLY, left & -left, worthOf(mostWays(2, carried(left & -left))));
  if (!isDeep) return;

  // 3. Ours. We pass a find over only to stop a rival from winning.
  let isUrgent = false;
  for (let rival = 1; rival < players; rival++) {
    const left = load<i32>(playerAt(rival), NOW_GOALS);
    if (!left) return;
    isUrgent = isUrgent || left === 1;
  }
  for (let cell = 0; cell < CELL_BITS; cell += 4) v128.store(BEST + (cell << 2), f32x4.splat(NO_WORTH));
  const finders = judgeFinds(players, moved);
  if (isUrgent || finders !== moved) judgeWaits(players, isUrgent ? moved : moved & ~finders);
  const miss = worthNow(0);
  const gain = worthNow(1) - miss;
  for (; cells; cells &= cells - 1) {
    const cell = carried(cells & -cells);
    const best = load<f32>(BEST + ((<usize>ctz(cell)) << 2));
    credit(DEEP_TALLY, cells & -cells, best - miss - gain * worthOf(mostWays(2, cell)));
  }
}

/**
 * Tallies the guesses `from` up to `to`, for each of the `cells` after this push.
 * With `finds`, it is the one cell of a find. A guess has the same targets and dice for every push.
 */
export function foresee(
  place: i32,
  sides: i32,
  cells: u64,
  finds: bool,
  target: u64,
  dice: u32,
  from: i32,
  to: i32,
): void {
  memory.fill(TALLIES, 0, BEST - TALLIES);
  push(0, 1, place, sides);
  for (let index = from; index < to; index++) {
    seed(dice + index);
    guess(index, place, cells, finds, target, index % DEEP_EVERY === DEEP_EVERY - 1);
  }
}
