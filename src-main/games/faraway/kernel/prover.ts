// The exact search of a two-player game: whether player 0 can force a margin of at least `goal`. Player 0 shows its card
// first in every round, so that holds against any hidden choice. Each answer is a bound, and often beyond the goal.
// All threads search the same tree: together until a node's first option has failed, and then each takes another.
import { cardAt, loadDeck, returnOthers, sizeOf, withoutIndex, withThird } from './cards';
import { loadDraws } from './draws';
import { solveEndgame } from './endgame';
import { isExpanded, loadExpansions } from './expanded';
import { fameWith } from './fame';
import { forgetLastCards } from './last-card';
import {
  AT_CENTRES,
  AT_DECK_SIZE,
  AT_DONE,
  AT_PHASE,
  AT_ROUND,
  AT_TOPS,
  COLLECTING,
  MARGIN_LIMIT,
  NO_CARD,
  OWN_PATH,
  OWN_ROWS,
  UNKNOWN,
} from './layout';
import { isStopped, own } from './memory';
import { DRAFT, EXPLORE, historyOf, mostPromising, note, optionAt, SANCTUARY } from './ordering';
import { drawFromRing, hasOwnDecks } from './own-decks';
import {
  addRegion,
  addSanctuary,
  earned,
  handOf,
  loadRow,
  marginOf,
  newest,
  rank,
  ROW_BYTES,
  sanctuarySet,
} from './row';
import { marginFromSixth, SIXTH } from './sixth-round';
import { bucketOfKey, isBusy, keyOf, lookUp, lowerOf, NO_OPTION, noteDeal, optionOf, record, upperOf } from './table';

// The steps of a round: each player's card, then the sanctuary and the region of the first, then of the second.
const CARD_0 = 0;
const CARD_1 = 1;
const FIRST_SANCTUARY = 2;
const FIRST_DRAFT = 3;
const SECOND_SANCTUARY = 4;
const SECOND_DRAFT = 5;
const STEPS = 6;

/**
 * The table holds positions up to the end of so many rounds. Later ones are solved faster than they are looked up, and
 * even after a stop. Without the short ways, that holds only a round later.
 */
function slowRounds(): i32 {
  return 4 + i32(isExpanded);
}

/** In place of a margin: another thread is working on it. */
const BUSY = UNKNOWN + 1;

// The shared nodes that this thread is in.
//
//   | key: u64 | bucket: u32 | unused |
const PATH_ENTRY_SHIFT = 4;
const PATH_BUCKET = 8;

let pathLength = 0;
let goal = 0;
/** With decks of their own, `head` holds the tops, and each draw is laid out at `tail`. */
let isRing = false;
/** The option with which the latest `decide` did best. */
let bestOption = 0;

function rowFor(round: i32, step: i32): usize {
  return own + OWN_ROWS + (2 + round * STEPS + step) * ROW_BYTES;
}

function pathAt(index: i32): usize {
  return own + OWN_PATH + (index << PATH_ENTRY_SHIFT);
}

/** The bound that answers for the goal, or UNKNOWN. */
function answerOf(finding: u64): i32 {
  return lowerOf(finding) >= goal ? lowerOf(finding) : upperOf(finding) < goal ? upperOf(finding) : UNKNOWN;
}

/** Whether another thread has settled a node that we are in. */
function isOvertaken(): bool {
  for (let i = 0; i < pathLength; i++)
    if (answerOf(lookUp(load<usize>(pathAt(i), PATH_BUCKET), load<u64>(pathAt(i)))) !== UNKNOWN) return true;
  return false;
}

/**
 * Goes to the next decision, and bounds its margin. UNKNOWN if given up, or if `mayWait`, BUSY.
 * `favourite` is the player who is expected to get their way.
 */
function solve(
  round: i32,
  step: i32,
  row0: usize,
  row1: usize,
  hands: u64,
  centre: u64,
  head: i32,
  tail: i32,
  favourite: i32,
  mayWait: bool,
): i32 {
  // 1. The last two rounds have a solver of their own, and in the base game the last three a short way.
  if (round === 6 && step === FIRST_SANCTUARY && !isRing) {
    return solveEndgame(row0, row1, hands, centre, head, tail, goal, favourite);
  }
  const first = i32(newest(row1) < newest(row0));
  if (
    round === SIXTH &&
    step === select(SECOND_SANCTUARY, FIRST_SANCTUARY, favourite === first) &&
    !isRing &&
    !isExpanded
  ) {
    const margin = marginFromSixth(favourite, row0, row1, hands, centre, head, tail, goal);
    if (margin !== UNKNOWN) return margin;
  }

  // 2. Pass over the steps with nothing to decide.
  if (step === FIRST_SANCTUARY && !earned(select(row1, row0, first))) step++;
  if (step === FIRST_DRAFT && round === 7) step++;
  if (step === SECOND_SANCTUARY && !earned(select(row0, row1, first))) step++;
  if (step >= SECOND_DRAFT && round === 7)
    return marginOf(rank(row0, fameWith(row0, NO_CARD)) - rank(row1, fameWith(row1, NO_CARD)));
  if (step === STEPS) {
    step = CARD_0;
    centre = load<u64>(AT_CENTRES + (++round << 3));
  }
  if (round * STEPS + step > slowRounds() * STEPS)
    return decide(round, step, row0, row1, hands, centre, head, tail, favourite, 0, 0);

  // 3. Ask the table.
  const key = isRing
    ? keyOf(round, step, row0, row1, hands, centre, 0, load<u8>(AT_DECK_SIZE), head)
    : keyOf(round, step, row0, row1, hands, centre, head, tail, 0);
  const bucket = bucketOfKey();
  const finding = lookUp(bucket, key);
  if (answerOf(finding) !== UNKNOWN) return answerOf(finding);
  if (mayWait && isBusy(finding)) return BUSY;
  if ((round < slowRounds() && isStopped()) || isOvertaken()) return UNKNOWN;

  // 4. Search, and store the bound.
  store<u64>(pathAt(pathLength), key);
  store<usize>(pathAt(pathLength++), bucket, PATH_BUCKET);
  const margin = decide(round, step, row0, row1, hands, centre, head, tail, favourite, bucket, key);
  pathLength--;
  if (margin === UNKNOWN) {
    record(bucket, key, round, -MARGIN_LIMIT, MARGIN_LIMIT, NO_OPTION, false);
    return answerOf(lookUp(bucket, key));
  }
  const isReached = margin >= goal;
  record(
    bucket,
    key,
    round,
    select(margin, -MARGIN_LIMIT, isReached),
    select(MARGIN_LIMIT, margin, isReached),
    bestOption,
    false,
  );
  return margin;
}

/** `bucket` is 0 at the steps that the table does not hold. */
function decide(
  round: i32,
  step: i32,
  row0: usize,
  row1: usize,
  hands: u64,
  centre: u64,
  head: i32,
  tail: i32,
  favourite: i32,
  bucket: usize,
  key: u64,
): i32 {
  // 1. Who decides what.
  const player = step <= CARD_1 ? step : i32(newest(row1) < newest(row0)) ^ i32(step >= SECOND_SANCTUARY);
  const decision = step <= CARD_1 ? EXPLORE : step & 1 ? DRAFT : SANCTUARY;
  const row = select(row1, row0, player);
  const shift = <u64>(player << 5);
  const hand = (hands >> shift) & 0xffffffff;
  const otherHand = hands ^ (hand << shift);
  const list: u64 = decision === EXPLORE ? hand : decision === DRAFT ? centre : 0;
  const count = list ? sizeOf(list) : earned(row);
  const drawnAt = select(tail, head, isRing);
  const held = sanctuarySet(row0) | sanctuarySet(row1);
  const nextHead = isRing && !list ? <i32>drawFromRing(head, player, held, count, tail) : head + count;
  const history = historyOf(player, decision, round);
  const next = rowFor(round, step);
  const next0 = select(row0, next, player);
  const next1 = select(next, row1, player);

  // 2. Try each option: first the table's, then the most promising, and last those that another thread has.
  // The threads take the first one together, so none works on an option that turns out to be needless.
  let best = select(MARGIN_LIMIT, -MARGIN_LIMIT, player);
  let bestIndex = 0;
  const all = (1 << count) - 1;
  let open = all;
  let putOff = 0;
  while (open | putOff) {
    let index = inline.always(mostPromising(history, list, drawnAt, open ? open : putOff));
    if (bucket) {
      const advised = optionOf(lookUp(bucket, key));
      if (open & (1 << advised)) index = advised;
      record(bucket, key, round, -MARGIN_LIMIT, MARGIN_LIMIT, index, true);
    }
    const card = inline.always(optionAt(list, drawnAt, index));
    const waits = open !== 0 && open !== all;
    let margin: i32;
    if (decision === EXPLORE) {
      addRegion(next, row, card, round);
      const rest = otherHand | (withoutIndex(hand, index) << shift);
      margin = solve(round, step + 1, next0, next1, rest, centre, head, tail, favourite, waits);
    } else if (decision === SANCTUARY) {
      addSanctuary(next, row, card);
      if (!isRing) returnOthers(head, count, index, tail);
      const nextTail = tail + count - i32(!isRing);
      margin = solve(round, step + 1, next0, next1, hands, centre, nextHead, nextTail, favourite, waits);
    } else {
      const drafted = otherHand | (withThird(hand, cardAt(centre, index)) << shift);
      margin = solve(round, step + 1, row0, row1, drafted, withoutIndex(centre, index), head, tail, favourite, waits);
    }
    if (margin === UNKNOWN) return UNKNOWN;
    open &= ~(1 << index);
    putOff = (putOff & ~(1 << index)) | (i32(margin === BUSY) << index);
    if (margin === BUSY) continue;

    // 3. One option that serves the player settles the node. Once one has failed, the others are expected to.
    if (player ? margin < best : margin > best) {
      best = margin;
      bestIndex = index;
    }
    const serves = i32(margin >= goal) !== player;
    note(history, card, serves);
    if (serves) break;
    favourite = player ^ 1;
  }
  bestOption = bestIndex;
  return best;
}

/**
 * Bounds the margin of the loaded position: from below if it is at least `wanted`, and else from above.
 * Once it is stopped, this only looks the position up.
 */
export function prove(wanted: i32, favourite: i32): i32 {
  const row0 = own + OWN_ROWS;
  const row1 = row0 + ROW_BYTES;
  goal = wanted;
  isRing = hasOwnDecks();
  loadExpansions();
  loadRow(row0, 0);
  loadRow(row1, 1);
  loadDeck();
  loadDraws();
  noteDeal();
  forgetLastCards();
  const round = <i32>load<u8>(AT_ROUND);
  const done = <i32>load<u8>(AT_DONE);
  const step = load<u8>(AT_PHASE) === COLLECTING ? FIRST_SANCTUARY + 2 * done : done;
  const centre = load<u64>(AT_CENTRES + (round << 3));
  return solve(
    round,
    step,
    row0,
    row1,
    handOf(0) | (handOf(1) << 32),
    centre,
    load<i32>(AT_TOPS),
    load<u8>(AT_DECK_SIZE),
    favourite,
    false,
  );
}
