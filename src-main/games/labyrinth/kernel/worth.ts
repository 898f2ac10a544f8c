// How a deep guess is judged, by the two tables that were learnt.
import { MOST_PUSHES, REACHED_BITS, SOON, SOON_ROW, WORTHS } from './layout';
import { GOALS, NOW_GOALS, NOW_SOON, playerAt, players } from './players';
import { shareWithinReach, waysFrom } from './ways';

// The chance that a turn reaches a target, after so many pushes of others.

export function soonByWays(ways: i32, pushes: i32): f32 {
  return pushes ? load<f32>(SOON + ((pushes * SOON_ROW + ways) << 2)) : <f32>i32(ways > 0);
}

function soonByShare(share: f32, pushes: i32): f32 {
  const ends = SOON + ((pushes * SOON_ROW + MOST_PUSHES + 1) << 2);
  return pushes ? load<f32>(ends) + share * (load<f32>(ends, 4) - load<f32>(ends)) : share;
}

/** A target of 0 is any of the treasures. */
export function chanceToReach(slot: i32, pawn: u64, target: u64, treasures: u64, pushes: i32): f32 {
  return target
    ? soonByWays(waysFrom(slot, pawn, target), pushes)
    : soonByShare(shareWithinReach(slot, pawn, treasures), pushes);
}

/** The entry for the goals that have been reached in this guess. */
function reachedSoFar(): usize {
  let index = 0;
  for (let player = 0; player < players; player++)
    index += (load<i32>(playerAt(player), GOALS) - load<i32>(playerAt(player), NOW_GOALS)) << (REACHED_BITS * player);
  return WORTHS + (index << 2);
}

/** With so many goals more of ours, and none of the others. */
export function worthNow(more: i32): f32 {
  return load<f32>(reachedSoFar() + (more << 2));
}

/** With so many goals more of ours, after another round in which we reach one by `soon`, and each rival by its NOW_SOON. */
export function worthAfterRound(more: i32, soon: f32): f32 {
  const first = reachedSoFar() + (more << 2);
  let worth: f32 = 0;
  for (let finders = 0; finders < 1 << players; finders += 2) {
    let entry = first;
    let chance: f32 = 1;
    for (let rival = 1; rival < players; rival++) {
      const finds = (finders >> rival) & 1;
      const theirs = load<f32>(playerAt(rival), NOW_SOON);
      chance *= select(theirs, 1 - theirs, finds);
      entry += finds << (REACHED_BITS * rival + 2);
    }
    worth += chance * (load<f32>(entry) + soon * (load<f32>(entry, 4) - load<f32>(entry)));
  }
  return worth;
}
