// The choices of the sampling search: by upper confidence bounds inside the tree, and by each card's merit beyond it.
import { OWN_MERIT, OWN_PATH, TREES } from './layout';
import { own } from './memory';
import { optionAt, PLAYER_BYTES, SANCTUARY, tableOffset } from './ordering';

const EXPLORATION: f32 = 0.4;
/** An option starts with this many made-up visits, each worth its card's merit. */
const PRIOR_VISITS: f32 = 10;
const MERIT_RATE: f32 = 0.004;
/** Of 256 choices beyond the tree. */
const RANDOM_CHOICES: u32 = 56;

// A node, found by a hash of the way to it.
//
//   | age: 12 bits, key: 20 | visits: f32 | 15 options, each of visits: f32 and rewards: f32 |
const NODE_BYTES = 128;
export const VISITS = 4;
export const OPTIONS = 8;
/** In the upper bits of a key, so that a new search needs no clearing. */
const AGE_MASK: u32 = 0xfff00000;

export const NO_NODE: u64 = u64.MAX_VALUE;

let tree: usize = 0;
let treeBytes: usize = 0;
let randomState: u64 = 1;
let age: u32 = 0;
/**
 * Among three or more, one tree for all would branch too fast to reach the next round. Each player then has a tree of
 * its own choices alone: a plan, tried against whatever the others do.
 */
export let plansApart = false;
/** A bit for each tree that this play-out has left. */
let beyond = 0;
/** The choices of this play-out: the option's place in its node or 0, its merit's place, and the player. */
let choices = 0;

export function random(): u32 {
  randomState = randomState * 6364136223846793005 + 1442695040888963407;
  return <u32>(randomState >> 32);
}

export function randomIn(mask: i32): i32 {
  for (let skip = ((random() >> 16) * popcnt(mask)) >> 16; skip; skip--) mask &= mask - 1;
  return ctz(mask);
}

export function extend(way: u64, choice: i32): u64 {
  way = (way + <u64>choice + 1) * 0x9e3779b97f4a7c15;
  return way ^ (way >> 31);
}

/** `bytes` is a power of two. */
export function takeTree(index: i32, bytes: i32): void {
  tree = TREES + index * bytes;
  treeBytes = bytes;
}

export function plantTree(seed: u32, players: i32, apart: bool): void {
  plansApart = apart;
  randomState = extend(seed, 0);
  age += ~AGE_MASK + 1;
  for (let i = 0; i < players * PLAYER_BYTES; i += 4) store<f32>(own + i, 0.5, OWN_MERIT);
}

export function beginPlayOut(): void {
  beyond = 0;
  choices = 0;
}

/** 0 beyond the tree. A play-out adds at most one node to each tree, and none with a `leaves` of 0. */
export function nodeAt(way: u64, branch: i32, leaves: i32): usize {
  if (beyond & branch) return 0;
  const node = tree + ((<usize>(way >> 32)) & (treeBytes - NODE_BYTES));
  const key = ((<u32>way) & ~AGE_MASK) | age;
  const present = load<u32>(node);
  if (present === key) return node;
  beyond |= leaves;
  if ((present & AGE_MASK) === age && load<f32>(node, VISITS) > 4) return 0;
  for (let i = 0; i < NODE_BYTES; i += 16) v128.store(node + i, i32x4.splat(0));
  store<u32>(node, key);
  return node;
}

function bestOption(node: usize, merits: usize, list: u64, head: i32, open: i32): i32 {
  const bits: i32 = node ? 32 - clz(<i32>load<f32>(node, VISITS)) : 0;
  const width: f32 = EXPLORATION * sqrt<f32>(<f32>bits * Mathf.LN2);
  let best = 0;
  for (; open; open &= open - 1) {
    const index = ctz(open);
    let worth = load<f32>(merits + (inline.always(optionAt(list, head, index)) << 2));
    if (node) {
      const visits = load<f32>(node + (index << 3), OPTIONS);
      worth =
        (load<f32>(node + (index << 3), OPTIONS + 4) + PRIOR_VISITS * worth) / (visits + PRIOR_VISITS) +
        width / sqrt<f32>(visits + 0.5);
    }
    // Positive floats order like their bits.
    best = max(best, (reinterpret<i32>(worth) & ~15) | index);
  }
  return best & 15;
}

/** Chooses one of the options in the mask `open`. A `way` of NO_NODE goes by merit alone, and stays in the tree. */
export function choose(way: u64, player: i32, decision: i32, round: i32, list: u64, head: i32, open: i32): i32 {
  const merits = own + OWN_MERIT + tableOffset(player, decision, round);
  const branch = plansApart ? 1 << player : 1;
  // A draw hangs on the others, so a plan goes on whatever was drawn.
  const leaves = select(0, branch, plansApart && decision === SANCTUARY);
  const node = way === NO_NODE ? 0 : inline.always(nodeAt(way, branch, leaves));
  const index =
    !node && random() >> 24 < RANDOM_CHOICES
      ? randomIn(open)
      : inline.always(bestOption(node, merits, list, head, open));
  const entry = own + OWN_PATH + (choices++ << 4);
  store<usize>(entry, node ? node + OPTIONS + (index << 3) : 0);
  store<usize>(entry, merits + (inline.always(optionAt(list, head, index)) << 2), 4);
  store<i32>(entry, player, 8);
  return index;
}

/** `rewards` has a number from 0 to 1 for each player. */
export function learn(rewards: usize): void {
  for (let i = 0; i < choices; i++) {
    const entry = own + OWN_PATH + (i << 4);
    const reward = load<f32>(rewards + (load<i32>(entry, 8) << 2));
    const merit = load<usize>(entry, 4);
    store<f32>(merit, load<f32>(merit) + (reward - load<f32>(merit)) * MERIT_RATE);
    const option = load<usize>(entry);
    if (!option) continue;
    const node = option & ~(NODE_BYTES - 1);
    store<f32>(node, load<f32>(node, VISITS) + 1, VISITS);
    store<f32>(option, load<f32>(option) + 1);
    store<f32>(option, load<f32>(option, 4) + reward, 4);
  }
}
