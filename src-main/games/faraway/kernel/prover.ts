// The exact search of a two-player game. Player 0 shows its card first in every round, so its win holds against
// any hidden choice. All threads search the same tree, and put off the branches that another is working on.
import { cardAt, deckCard, loadDeck, returnOthers, sizeOf, withoutIndex, withThird } from './cards';
import { winsEndgame } from './endgame';
import { forgetLastCards } from './last-card';
import {
  AT_CENTRES,
  AT_COLLECTING,
  AT_DECK_SIZE,
  AT_DONE,
  AT_ROUND,
  BUSY,
  LOSS,
  NO_CARD,
  OWN_PATH,
  OWN_ROWS,
  UNKNOWN,
  WIN,
} from './layout';
import { isStopped, own } from './memory';
import { DRAFT, EXPLORE, historyOf, mostPromising, note, optionAt, SANCTUARY } from './ordering';
import { addRegion, addSanctuary, earned, fameWith, handOf, loadRow, newest, rank, ROW_BYTES } from './row';
import { bucketOfKey, keyOf, lookUp, record } from './table';

// The steps of a round: each player's card, then the sanctuary and the region of the first, then of the second.
const CARD_0 = 0;
const CARD_1 = 1;
const FIRST_SANCTUARY = 2;
const FIRST_DRAFT = 3;
const SECOND_SANCTUARY = 4;
const SECOND_DRAFT = 5;
const STEPS = 6;

/** Later rounds are solved faster than they are looked up. Rounds count from 0. */
const SHARED_ROUNDS = 4;

/** The shared nodes that this thread is in, as pairs of key and bucket. */
let pathLength = 0;

function rowFor(round: i32, step: i32): usize {
  return own + OWN_ROWS + (2 + round * STEPS + step) * ROW_BYTES;
}

/** Whether another thread has settled a node that we are in. */
function isOvertaken(): bool {
  for (let i = 0; i < pathLength; i++) {
    const at = own + OWN_PATH + (i << 4);
    if (lookUp(load<usize>(at, 8), load<u64>(at)) <= WIN) return true;
  }
  return false;
}

/** Goes to the next decision, and settles it: WIN, LOSS, UNKNOWN if given up, or if `mayWait`, BUSY. */
function solve(
  round: i32,
  step: i32,
  row0: usize,
  row1: usize,
  hands: u64,
  centre: u64,
  head: i32,
  tail: i32,
  mayWait: bool,
): i32 {
  // 1. The last two rounds have a solver of their own.
  if (round === 6 && step === FIRST_SANCTUARY)
    return i32(winsEndgame(row0, row1, hands & 0xffffffff, hands >> 32, centre, head, tail));
  // 2. Pass over the steps with nothing to decide.
  const first = i32(newest(row1) < newest(row0));
  if (step === FIRST_SANCTUARY && !earned(select(row1, row0, first))) step++;
  if (step === FIRST_DRAFT && round === 7) step++;
  if (step === SECOND_SANCTUARY && !earned(select(row0, row1, first))) step++;
  if (step >= SECOND_DRAFT && round === 7)
    return i32(rank(row0, fameWith(row0, NO_CARD)) > rank(row1, fameWith(row1, NO_CARD)));
  if (step === STEPS) {
    step = CARD_0;
    centre = load<u64>(AT_CENTRES + (++round << 3));
  }
  if (round >= SHARED_ROUNDS) return decide(round, step, row0, row1, hands, centre, head, tail);

  // 3. Ask the table.
  const key = keyOf(round, step, row0, row1, hands, centre, head, tail);
  const bucket = bucketOfKey();
  const known = lookUp(bucket, key);
  if (known <= WIN || (known === BUSY && mayWait)) return known;
  if (isStopped() || isOvertaken()) return UNKNOWN;

  // 4. Search, with the node marked as ours, and store the outcome.
  record(bucket, key, BUSY);
  store<u64>(own + (pathLength << 4), key, OWN_PATH);
  store<usize>(own + (pathLength++ << 4), bucket, OWN_PATH + 8);
  const outcome = decide(round, step, row0, row1, hands, centre, head, tail);
  pathLength--;
  record(bucket, key, outcome);
  return outcome === UNKNOWN && lookUp(bucket, key) <= WIN ? lookUp(bucket, key) : outcome;
}

function decide(round: i32, step: i32, row0: usize, row1: usize, hands: u64, centre: u64, head: i32, tail: i32): i32 {
  // 1. Who decides what.
  const player = step <= CARD_1 ? step : i32(newest(row1) < newest(row0)) ^ i32(step >= SECOND_SANCTUARY);
  const decision = step <= CARD_1 ? EXPLORE : step & 1 ? DRAFT : SANCTUARY;
  const row = select(row1, row0, player);
  const shift = <u64>(player << 5);
  const hand = (hands >> shift) & 0xffffffff;
  const otherHand = hands ^ (hand << shift);
  const list: u64 = decision === EXPLORE ? hand : decision === DRAFT ? centre : 0;
  const count = list ? sizeOf(list) : earned(row);
  const history = historyOf(player, decision, round);
  const next = rowFor(round, step);
  const next0 = select(row0, next, player);
  const next1 = select(next, row1, player);
  const wanted = player ? LOSS : WIN;

  // 2. Try each option, the most promising first, and last those that another thread has.
  // Expecting player 0 to win, the threads split player 1's options at once, and player 0's after one has failed.
  let mayWait = player === 1;
  let open = (1 << count) - 1;
  let putOff = 0;
  while (open | putOff) {
    const index = inline.always(mostPromising(history, list, head, open ? open : putOff));
    const card = inline.always(optionAt(list, head, index));
    const waits = mayWait && open !== 0;
    let outcome: i32;
    if (decision === EXPLORE) {
      addRegion(next, row, card, round);
      outcome = solve(
        round,
        step + 1,
        next0,
        next1,
        otherHand | (withoutIndex(hand, index) << shift),
        centre,
        head,
        tail,
        waits,
      );
    } else if (decision === SANCTUARY) {
      addSanctuary(next, row, deckCard(head + index));
      returnOthers(head, count, index, tail);
      outcome = solve(round, step + 1, next0, next1, hands, centre, head + count, tail + count - 1, waits);
    } else {
      const drafted = otherHand | (withThird(hand, cardAt(centre, index)) << shift);
      outcome = solve(round, step + 1, row0, row1, drafted, withoutIndex(centre, index), head, tail, waits);
    }
    // 3. One option that serves the player settles the node.
    if (outcome === UNKNOWN) return UNKNOWN;
    open &= ~(1 << index);
    putOff = (putOff & ~(1 << index)) | (i32(outcome === BUSY) << index);
    if (outcome === BUSY) continue;
    note(history, card, outcome === wanted);
    if (outcome === wanted) return wanted;
    mayWait = true;
  }
  return wanted ^ 1;
}

/** Settles the loaded position. Once it is stopped, this only looks the position up. */
export function prove(): i32 {
  const row0 = own + OWN_ROWS;
  const row1 = row0 + ROW_BYTES;
  loadRow(row0, 0);
  loadRow(row1, 1);
  loadDeck();
  forgetLastCards();
  const round = <i32>load<u8>(AT_ROUND);
  const done = <i32>load<u8>(AT_DONE);
  const step = load<u8>(AT_COLLECTING) ? FIRST_SANCTUARY + 2 * done : done;
  const centre = load<u64>(AT_CENTRES + (round << 3));
  return solve(round, step, row0, row1, handOf(0) | (handOf(1) << 32), centre, 0, load<u8>(AT_DECK_SIZE), false);
}
