// The players of a race, in turn from the one to move, who is player 0.
import { carry, ride } from './board';
import { PLAYERS } from './layout';

// A player, as it was set and then as a guess leaves it.
//
//   | pawn | home | goals left: i32 | whim: i32 | pawn | target | goals left: i32 | soon: f32 |
const PLAYER_BYTES = 64;
export const HOME = 8;
export const GOALS = 16;
/** Of 100 turns that find nothing: those with a push that serves some other end. */
export const WHIM = 20;
export const NOW_PAWN = 24;
/** 0 for a card that was drawn during the guess. */
export const NOW_TARGET = 32;
export const NOW_GOALS = 40;
/** The chance that its next turn reaches a goal. */
export const NOW_SOON = 44;

export let players = 0;
let goesHome = false;
/** Whether any of a player's cards may be found. */
export let seeksAll = false;
export let firstPool: u64 = 0;
/** The treasures that a new card may show. */
export let pool: u64 = 0;

export function playerAt(player: i32): usize {
  return PLAYERS + player * PLAYER_BYTES;
}

export function setPlayer(player: i32, pawn: u64, home: u64, goals: i32, whim: i32): void {
  store<u64>(playerAt(player), pawn);
  store<u64>(playerAt(player), home, HOME);
  store<i32>(playerAt(player), goals, GOALS);
  store<i32>(playerAt(player), whim, WHIM);
}

export function setTable(count: i32, endsAtHome: bool, anyOrder: bool, treasures: u64): void {
  players = count;
  goesHome = endsAtHome;
  seeksAll = anyOrder;
  firstPool = treasures;
}

export function beginGuess(): void {
  pool = firstPool;
  for (let player = 0; player < players; player++) {
    store<u64>(playerAt(player), load<u64>(playerAt(player)), NOW_PAWN);
    store<i32>(playerAt(player), load<i32>(playerAt(player), GOALS), NOW_GOALS);
  }
}

export function moveAll(place: i32): void {
  pool = ride(pool, place);
  for (let player = 0; player < players; player++) {
    const at = playerAt(player);
    store<u64>(at, carry(load<u64>(at, NOW_PAWN), place), NOW_PAWN);
    store<u64>(at, ride(load<u64>(at, NOW_TARGET), place), NOW_TARGET);
  }
}

/** What a player seeks with so many goals left, if that is known without a look at the card. */
export function knownTarget(player: i32, goals: i32): u64 {
  return select<u64>(load<u64>(playerAt(player), HOME), 0, goesHome && goals === 1);
}

export function find(player: i32, cell: u64): void {
  const at = playerAt(player);
  const goals = load<i32>(at, NOW_GOALS) - 1;
  pool &= ~cell;
  store<u64>(at, cell, NOW_PAWN);
  store<i32>(at, goals, NOW_GOALS);
  store<u64>(at, knownTarget(player, goals), NOW_TARGET);
}
