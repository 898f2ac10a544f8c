// Round 8, where the two rows hardly touch any more: a last card's worth depends only on its own row and on where the
// sanctuary deck then starts. So it is worked out once for each start, and kept beside the row.
import { cardAt, deckCard } from './cards';
import { isExpanded } from './expanded';
import { bestRank, drawsWith } from './last-card';
import { MARGIN_LIMIT, OWN_LAST_ROWS } from './layout';
import { own } from './memory';
import { EXPLORE, historyOf, mostPromising } from './ordering';
import { addSanctuary, clues, copyRow, marginOf, newest, ROW_BYTES } from './row';

export const SEVENTH = 6;
const LAST = 7;

// Each player has five possible last cards. A set of them is a mask. A rival whose draft of round 6 is left open has six.
//
//   bit 0    1      2        3        4        5
//   | hand | hand | centre | centre | centre | hand |
export const HAND = 3;
const THIRD_OF_HAND = 32;
export const FIRST_OF_CENTRE = 2;
export const ALL_FIVE = 31;

// A slot holds a row after round 7. For each last card, it has the rank after each of four ways in which the other may
// draw first: nothing, or its fewest sanctuaries and up to two more. 0 is a rank that is not known yet.
//
//   0     176
//   | row | ranks, 5 × 4 of i32 |
const RANKS = ROW_BYTES;
const SLOT_BYTES = 256;

let cards0: u64 = 0;
let cards1: u64 = 0;
/** The deck's head in round 8. */
export let lastHead = 0;
let fewest0 = 0;
let fewest1 = 0;

/** The rows are those before the sanctuaries of round 7. Returns how deep round 8 may reach into the deck. */
export function prepareLastRound(row0: usize, row1: usize, hands: u64, centre: u64, head: i32): i32 {
  cards0 = (hands & 0xffff) | (centre << 16) | ((hands & 0xff0000) << 24);
  cards1 = ((hands >> 32) & 0xffff) | (centre << 16) | ((hands >> 48) << 40);
  lastHead = head;
  fewest0 = 1 + clues(row0);
  fewest1 = 1 + clues(row1);
  return head + fewest0 + fewest1 + select(6, 4, isExpanded);
}

export function handMaskOf(player: i32): i32 {
  return HAND | select(THIRD_OF_HAND, 0, lastCard(player, ctz(THIRD_OF_HAND)) >= 0);
}

export function lastCard(player: i32, index: i32): i32 {
  return cardAt(select(cards1, cards0, player), index);
}

/** Of those in the mask `open`, the one that scored most lately. */
export function likeliestLast(player: i32, open: i32): i32 {
  return inline.always(mostPromising(historyOf(player, EXPLORE, LAST), select(cards1, cards0, player), 0, open));
}

export function slot(index: i32): usize {
  return own + OWN_LAST_ROWS + index * SLOT_BYTES;
}

export function forgetRanks(at: usize): void {
  const zeros = i32x4.splat(0);
  v128.store(at, zeros, RANKS);
  v128.store(at, zeros, RANKS + 16);
  v128.store(at, zeros, RANKS + 32);
  v128.store(at, zeros, RANKS + 48);
  v128.store(at, zeros, RANKS + 64);
}

export function fillSlot(at: usize, row: usize, head: i32, drawn: i32, kept: i32): void {
  if (drawn) inline.always(addSanctuary(at, row, deckCard(head + kept)));
  else copyRow(at, row);
  inline.always(forgetRanks(at));
}

/** The rank of a slot with its last card `card` at `index`, if the other first draws `drawnBefore`. */
export function rankOf(player: i32, row: usize, index: i32, card: i32, drawnBefore: i32): i32 {
  const skipped = select(drawnBefore, 0, card > newest(row));
  const way = select(skipped - select(fewest0, fewest1, player) + 1, 0, skipped);
  // Only a card with two clues draws more.
  if (way > 3) return bestRank(row, card, lastHead + skipped);
  const known = row + (index << 4) + (way << 2);
  let value = load<i32>(known, RANKS);
  if (!value) {
    value = bestRank(row, card, lastHead + skipped);
    store<i32>(known, value, RANKS);
    store<i32>(historyOf(player, EXPLORE, LAST) + (card << 2), value);
  }
  return value;
}

function marginWith(row0: usize, row1: usize, index0: i32, index1: i32): i32 {
  const card0 = cardAt(cards0, index0);
  const card1 = cardAt(cards1, index1);
  const before0 = select(inline.always(drawsWith(row1, card1)), 0, card1 < card0);
  const before1 = select(inline.always(drawsWith(row0, card0)), 0, card0 < card1);
  return marginOf(
    inline.always(rankOf(0, row0, index0, card0, before0)) - inline.always(rankOf(1, row1, index1, card1, before1)),
  );
}

/** Bounds the margin between two slots with these last cards. */
export function solveLastRound(row0: usize, row1: usize, hand0: i32, hand1: i32, goal: i32): i32 {
  let best = -MARGIN_LIMIT;
  let refutation = inline.always(likeliestLast(1, hand1));
  while (hand0 && best < goal) {
    const index0 = inline.always(likeliestLast(0, hand0));
    hand0 ^= 1 << index0;
    let worst = MARGIN_LIMIT;
    for (let open = hand1, index1 = refutation; open && worst >= goal; index1 = ctz(open)) {
      open ^= 1 << index1;
      worst = min(worst, inline.always(marginWith(row0, row1, index0, index1)));
      if (worst < goal) refutation = index1;
    }
    best = max(best, worst);
  }
  return best;
}
