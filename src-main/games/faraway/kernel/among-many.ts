// The last two rounds for any number of players, in full: each takes what gives the greatest lead over the best of the rest.
import { cardAt, deckCard, loadDeck, returnOthers, sizeOf } from './cards';
import { loadExpansions } from './expanded';
import { bestSanctuary, fameWith } from './fame';
import {
  AT_CENTRES,
  AT_COLLECTING,
  AT_DECK_SIZE,
  AT_DONE,
  AT_PLAYERS,
  AT_ROUND,
  LIST_BYTES,
  MOST_OPTIONS,
  NO_CARD,
  OWN_LAST_ROWS,
  OWN_PATH,
  OWN_ROWS,
  OWN_TALLY,
} from './layout';
import { own } from './memory';
import { addRegion, addSanctuary, copyRow, earned, handOf, loadRow, newest, rank, ROW_BYTES } from './row';

/** The ranks of all players, in an i32 each. */
const OUTCOME_BYTES = 32;
/** In rare rounds no choice of last cards is stable. */
const MOST_SWEEPS = 4;

/** The clock is read once in so many last rounds. */
const CLOCK_STEP = 32;

/** The caller's clock. This search runs on the caller's thread, where no timer can stop it. */
declare function now(): f64;

let players = 0;
let endings = 0;
let deadline: f64 = 0;

/** As loaded. */
function firstRowOf(player: i32): usize {
  return own + OWN_ROWS + player * ROW_BYTES;
}

/** After the player's collect of round 7. */
function rowOf(player: i32): usize {
  return own + OWN_ROWS + (8 + player) * ROW_BYTES;
}

/** With a card of the hand as the last. */
function lastRowOf(player: i32, index: i32): usize {
  return own + OWN_LAST_ROWS + (3 * player + index) * ROW_BYTES;
}

function outcomeAt(depth: i32): usize {
  return own + OWN_PATH + depth * OUTCOME_BYTES;
}

function copyOutcome(to: usize, from: usize): void {
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, 16), 16);
}

function leadIn(outcome: usize, player: i32): i32 {
  let best = 0;
  for (let other = 0; other < players; other++)
    best = max(best, select(load<i32>(outcome + (other << 2)), 0, other !== player));
  return load<i32>(outcome + (player << 2)) - best;
}

/** `picks` has each player's place in the hand, in 2 bits. */
function pickedRow(player: i32, picks: i32): usize {
  return lastRowOf(player, (picks >> (player << 1)) & 3);
}

/** Round 8's collects, but for the first `done`. Each keeps the sanctuary that scores most. */
function finish(outcome: usize, picks: i32, head: i32, tail: i32, done: i32): void {
  for (let turn = 0, lowest = 0; turn < players; turn++) {
    let next = NO_CARD << 3;
    for (let player = 0; player < players; player++) {
      const card = newest(pickedRow(player, picks));
      next = min(next, (select(card, NO_CARD, card >= lowest) << 3) | player);
    }
    lowest = (next >> 3) + 1;
    const row = pickedRow(next & 7, picks);
    const drawn = turn < done ? 0 : min(min(earned(row), MOST_OPTIONS), tail - head);
    const best = drawn ? bestSanctuary(row, head, drawn) : fameWith(row, NO_CARD) << 4;
    store<i32>(outcome + ((next & 7) << 2), rank(row, best >> 4));
    if (!drawn) continue;
    returnOthers(head, drawn, best & 15, tail);
    head += drawn;
    tail += drawn - 1;
  }
}

/** Round 8: players change their cards in turn until none gains by it. */
function chooseLastCards(depth: i32, head: i32, tail: i32): void {
  const outcome = outcomeAt(depth);
  const trial = outcomeAt(depth + 1);
  let picks = 0;
  if (--endings % CLOCK_STEP === 0 && now() >= deadline) endings = 0;
  finish(outcome, picks, head, tail, 0);
  for (let step = 0, content = 0; content < players && step < MOST_SWEEPS * players; step++, content++) {
    const player = step % players;
    for (let other = 1, before = picks; other < 3; other++) {
      const index = (((before >> (player << 1)) & 3) + other) % 3;
      const changed = (before & ~(3 << (player << 1))) | (index << (player << 1));
      finish(trial, changed, head, tail, 0);
      if (leadIn(trial, player) <= leadIn(outcome, player)) continue;
      copyOutcome(outcome, trial);
      picks = changed;
      content = 0;
    }
  }
}

function layLastCard(player: i32, index: i32, card: i32): void {
  addRegion(lastRowOf(player, index), rowOf(player), card, 7);
}

/** The player at this place in the order of the newest regions. */
function playerAt(turn: i32): i32 {
  for (let player = 1; player < players; player++) {
    let lower = 0;
    for (let other = 0; other < players; other++) lower += i32(newest(firstRowOf(other)) < newest(firstRowOf(player)));
    if (lower === turn) return player;
  }
  return 0;
}

/** Round 7 from this turn on, into the outcome of that depth. `left` is a mask of the centre's cards. */
function collect(turn: i32, left: i32, head: i32, tail: i32): void {
  if (turn === players) return chooseLastCards(turn, head, tail);
  const player = playerAt(turn);
  const centre = load<u64>(AT_CENTRES + 6 * LIST_BYTES);
  const drawn = min(min(earned(firstRowOf(player)), MOST_OPTIONS), tail - head);
  let best = i32.MIN_VALUE;
  for (let kept = 0; kept < max(1, drawn); kept++) {
    if (drawn) addSanctuary(rowOf(player), firstRowOf(player), deckCard(head + kept));
    if (drawn) returnOthers(head, drawn, kept, tail);
    for (let i = 0; i < 2; i++) layLastCard(player, i, cardAt(handOf(player), i));
    for (let open = left; open && endings > 0; open &= open - 1) {
      layLastCard(player, 2, cardAt(centre, ctz(open)));
      collect(turn + 1, left ^ (open & -open), head + drawn, tail + max(0, drawn - 1));
      if (leadIn(outcomeAt(turn + 1), player) <= best) continue;
      best = leadIn(outcomeAt(turn + 1), player);
      copyOutcome(outcomeAt(turn), outcomeAt(turn + 1));
    }
  }
}

/**
 * Puts the ranks with which the loaded game ends in the tally. It is in round 7 after the reveal or later, and nobody
 * has a chosen card. False if that takes more than `most` last rounds, or until `until`.
 */
export function foresee(most: i32, until: f64): bool {
  players = load<u8>(AT_PLAYERS);
  endings = most;
  deadline = until;
  loadExpansions();
  loadDeck();
  const isRevealed = load<u8>(AT_ROUND) === 7 && load<u8>(AT_COLLECTING) !== 0;
  for (let player = 0; player < players; player++) {
    loadRow(firstRowOf(player), player);
    copyRow(isRevealed ? lastRowOf(player, 0) : rowOf(player), firstRowOf(player));
    for (let i = 0; !isRevealed && i < sizeOf(handOf(player)); i++) layLastCard(player, i, cardAt(handOf(player), i));
  }
  const size = <i32>load<u8>(AT_DECK_SIZE);
  const turn = load<u8>(AT_ROUND) === 7 ? players : <i32>load<u8>(AT_DONE);
  const centreSize = sizeOf(load<u64>(AT_CENTRES + 6 * LIST_BYTES));
  if (isRevealed) finish(outcomeAt(turn), 0, 0, size, load<u8>(AT_DONE));
  else collect(turn, (1 << centreSize) - 1, 0, size);
  copyOutcome(own + OWN_TALLY, outcomeAt(turn));
  return endings > 0;
}
