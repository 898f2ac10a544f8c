// Who finishes first, once the board is no longer looked at: each later turn reaches a goal by a fixed chance.
import { FINISH } from './layout';

// How often a turn reaches a goal. A rival's last is the one that we block.
const OWN_PACE: f32 = 0.84;
const RIVALS_PACE: f32 = 0.76;
const RIVALS_LAST_PACE: f32 = 0.6;

const MOST_GOALS = 25;
const TURNS = 64;
/** Beyond the earliest finish: later ones are too rare to count. */
const WINDOW = 20;

// Two tables, ours and the rivals': for each number of goals and of turns, the chance that those turns are too few.
// After them, for each number of our turns: the chance that no rival has won before the last of them.
const TABLE_BYTES = (MOST_GOALS + 1) * TURNS * 4;
const OPEN = FINISH + 2 * TABLE_BYTES;

function shortAt(table: i32, goals: i32, turns: i32): usize {
  return FINISH + table * TABLE_BYTES + ((goals * TURNS + turns) << 2);
}

export function prepareFinish(): void {
  for (let table = 0; table < 2; table++) {
    for (let goals = 1; goals <= MOST_GOALS; goals++) {
      const chance = select(select(RIVALS_LAST_PACE, RIVALS_PACE, goals === 1), OWN_PACE, table);
      store<f32>(shortAt(table, goals, 0), 1);
      for (let turns = 1; turns < TURNS; turns++) {
        const hit = load<f32>(shortAt(table, goals - 1, turns - 1));
        store<f32>(
          shortAt(table, goals, turns),
          chance * hit + (1 - chance) * load<f32>(shortAt(table, goals, turns - 1)),
        );
      }
    }
  }
}

/** Counts turns after the next, from the first in which we could win. */
let first = 0;

export function beginFinish(ownGoals: i32): void {
  first = max(0, ownGoals - 2);
  for (let i = 0; i < WINDOW; i += 4) v128.store(OPEN + (i << 2), f32x4.splat(1));
}

function mixed(table: i32, goals: i32, turns: i32, soon: f32): v128 {
  const hit = f32x4.mul(f32x4.splat(soon), v128.load(shortAt(table, goals - 1, turns)));
  return f32x4.add(hit, f32x4.mul(f32x4.splat(1 - soon), v128.load(shortAt(table, goals, turns))));
}

/** A rival, whose next turn reaches a goal by the chance `soon`, and comes before ours. */
export function addRival(goals: i32, soon: f32): void {
  for (let i = 0; i < WINDOW; i += 4)
    v128.store(OPEN + (i << 2), f32x4.mul(v128.load(OPEN + (i << 2)), mixed(1, goals, first + i, soon)));
}

/** Ours, with at most the goals that `beginFinish` was given, and at least one less. */
export function chanceToWin(goals: i32, soon: f32): f32 {
  let chance: f32 = 0;
  let shortBefore: f32 = 1;
  for (let i = 0; i < WINDOW; i++) {
    const short =
      soon * load<f32>(shortAt(0, goals - 1, first + i)) + (1 - soon) * load<f32>(shortAt(0, goals, first + i));
    chance += (shortBefore - short) * load<f32>(OPEN + (i << 2));
    shortBefore = short;
  }
  return chance;
}
