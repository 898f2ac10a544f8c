// Solves from the reveal of round 7. Nearly all nodes lie here, and the two rows hardly touch any more:
// a last card's worth depends only on its own row and on where the sanctuary deck then starts.
import { cardAt, deckCard, returnOthers } from './cards';
import { bestRank, drawsWith } from './last-card';
import { OWN_LAST_ROWS } from './layout';
import { own } from './memory';
import { DRAFT, EXPLORE, historyOf, mostPromising, note, SANCTUARY } from './ordering';
import { addSanctuary, clues, copyRow, earned, newest } from './row';

const SEVENTH = 6;
const LAST = 7;

// A slot holds a row after round 7, and what is known about it.
//
//   0     176                    224        228
//   | row | ranks, 5 × 4 of u16 | compared | won |
const SLOT_BYTES = 256;
/** For each of the five possible last cards, its rank after each of four ways in which the other may draw first. */
const RANKS = 176;
/** In the slots of the second to collect: 5 × 5 bits for the pairs of last cards that were compared, and won. */
const COMPARED = 224;
const WON = 228;

/** Each player's possible last cards: two in hand, then the three of the centre. */
let cards0: u64 = 0;
let cards1: u64 = 0;
/** The deck's head in round 8. */
let lastHead = 0;
/** The fewest sanctuaries that each player may draw in round 8, if any. */
let fewest0 = 0;
let fewest1 = 0;

function slot(index: i32): usize {
  return own + OWN_LAST_ROWS + index * SLOT_BYTES;
}

function forgetRanks(at: usize): void {
  v128.store(at, i32x4.splat(0), RANKS);
  v128.store(at, i32x4.splat(0), RANKS + 16);
  v128.store(at, i32x4.splat(0), RANKS + 32);
}

function rankOf(player: i32, row: usize, index: i32, card: i32, drawnBefore: i32, fewest: i32): i32 {
  const skipped = select(drawnBefore, 0, card > newest(row));
  const known = row + (index << 3) + (select(skipped - fewest + 1, 0, skipped) << 1);
  let value = <i32>load<u16>(known, RANKS);
  if (!value) {
    value = bestRank(row, card, lastHead + skipped);
    store<u16>(known, value, RANKS);
    store<i32>(historyOf(player, EXPLORE, LAST) + (card << 2), value);
  }
  return value;
}

function beats(row0: usize, row1: usize, index0: i32, index1: i32): bool {
  const card0 = cardAt(cards0, index0);
  const card1 = cardAt(cards1, index1);
  const before0 = select(inline.always(drawsWith(row1, card1)), 0, card1 < card0);
  const before1 = select(inline.always(drawsWith(row0, card0)), 0, card0 < card1);
  return (
    inline.always(rankOf(0, row0, index0, card0, before0, fewest1)) >
    inline.always(rankOf(1, row1, index1, card1, before1, fewest0))
  );
}

/** Whether one of player 0's last cards beats all of player 1's. Hands are masks over the five cards. */
function winsLastRound(row0: usize, row1: usize, hand0: i32, hand1: i32, pairs: usize): bool {
  let compared = load<i32>(pairs, COMPARED);
  let won = load<i32>(pairs, WON);
  let wins = false;
  while (hand0 && !wins) {
    const index0 = inline.always(mostPromising(historyOf(0, EXPLORE, LAST), cards0, 0, hand0));
    const shift = index0 * 5;
    hand0 ^= 1 << index0;
    wins = !(((compared & ~won) >> shift) & hand1);
    for (let open = hand1 & ~(compared >> shift); open && wins; open &= open - 1) {
      const index1 = ctz(open);
      wins = inline.always(beats(row0, row1, index0, index1));
      compared |= 1 << (shift + index1);
      won |= i32(wins) << (shift + index1);
    }
  }
  store<i32>(pairs, compared, COMPARED);
  store<i32>(pairs, won, WON);
  return wins;
}

function fillSlot(at: usize, row: usize, head: i32, drawn: i32, kept: i32): void {
  if (drawn) inline.always(addSanctuary(at, row, deckCard(head + kept)));
  else copyRow(at, row);
  inline.always(forgetRanks(at));
}

/** Whether player 0 wins. Both have laid their seventh card, and nobody has collected. */
export function winsEndgame(row0: usize, row1: usize, hand0: u64, hand1: u64, centre: u64, head: i32, tail: i32): bool {
  // 1. Who collects first, and what each draws.
  const first = i32(newest(row1) < newest(row0));
  const second = first ^ 1;
  const firstRow = select(row1, row0, first);
  const secondRow = select(row0, row1, first);
  const firstDrawn = earned(firstRow);
  const secondDrawn = earned(secondRow);
  const secondHead = head + firstDrawn;
  cards0 = hand0 | (centre << 16);
  cards1 = hand1 | (centre << 16);
  lastHead = secondHead + secondDrawn;
  fewest0 = 1 + clues(row0);
  fewest1 = 1 + clues(row1);
  // With very many clues, round 8 reaches the cards returned in round 7. Nothing can be remembered then.
  const wrapsRound = lastHead + fewest0 + fewest1 + 4 > tail;

  // 2. The first needs one sanctuary and one region that hold.
  const firstSlot = slot(0);
  let filled = 0;
  for (let sanctuaries = (1 << max(1, firstDrawn)) - 1; sanctuaries;) {
    const kept = inline.always(mostPromising(historyOf(first, SANCTUARY, SEVENTH), 0, head, sanctuaries));
    sanctuaries ^= 1 << kept;
    fillSlot(firstSlot, firstRow, head, firstDrawn, kept);
    let met = 0;
    let firstWins = false;

    for (let drafts = 7; drafts && !firstWins;) {
      const taken = inline.always(mostPromising(historyOf(first, DRAFT, SEVENTH), centre, 0, drafts));
      drafts ^= 1 << taken;
      firstWins = true;

      // 3. They must hold against every sanctuary of the second,
      for (let replies = (1 << max(1, secondDrawn)) - 1; replies && firstWins;) {
        const reply = inline.always(mostPromising(historyOf(second, SANCTUARY, SEVENTH), 0, secondHead, replies));
        replies ^= 1 << reply;
        const secondSlot = slot(1 + reply);
        if (wrapsRound) {
          returnOthers(head, firstDrawn, kept, tail);
          returnOthers(secondHead, secondDrawn, reply, tail + max(0, firstDrawn - 1));
          forgetRanks(firstSlot);
          filled = met = 0;
        }
        if (!(filled & (1 << reply))) fillSlot(secondSlot, secondRow, secondHead, secondDrawn, reply);
        if (!(met & (1 << reply))) store<u64>(secondSlot, 0, COMPARED);
        filled |= 1 << reply;
        met |= 1 << reply;

        // 4. and against either region that is left.
        for (let left = 7 ^ (1 << taken); left && firstWins; left &= left - 1) {
          const firstHand = 3 | (4 << taken);
          const secondHand = 3 | (4 << ctz(left));
          firstWins = first
            ? !winsLastRound(secondSlot, firstSlot, secondHand, firstHand, secondSlot)
            : winsLastRound(firstSlot, secondSlot, firstHand, secondHand, secondSlot);
        }
        if (secondDrawn > 1) note(historyOf(second, SANCTUARY, SEVENTH), deckCard(secondHead + reply), !firstWins);
      }
      note(historyOf(first, DRAFT, SEVENTH), cardAt(centre, taken), firstWins);
    }
    if (firstDrawn > 1) note(historyOf(first, SANCTUARY, SEVENTH), deckCard(head + kept), firstWins);
    if (firstWins) return !first;
  }
  return !!first;
}
