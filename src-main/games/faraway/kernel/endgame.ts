// Solves from the reveal of round 7, where nearly all nodes lie.
import { cardAt, deckCard, returnOthers } from './cards';
import { isExpanded } from './expanded';
import {
  fillSlot,
  FIRST_OF_CENTRE,
  forgetRanks,
  HAND,
  prepareLastRound,
  SEVENTH,
  slot,
  solveLastRound,
} from './last-round';
import { MARGIN_LIMIT } from './layout';
import { DRAFT, historyOf, mostPromising, note, SANCTUARY } from './ordering';
import { leadByPlan, leaveSixthOpen } from './plan';
import { earned, marginOf, newest, rankLeadFor } from './row';

/**
 * Tries all that the first and the second can collect, and bounds the margin as the first sees it.
 * With `wrapsRound`, round 8 reaches the cards returned in round 7, and nothing can be remembered.
 */
function searchCollects(
  first: i32,
  firstRow: usize,
  secondRow: usize,
  centre: u64,
  head: i32,
  tail: i32,
  goal: i32,
  wrapsRound: bool,
): i32 {
  const second = first ^ 1;
  const firstDrawn = earned(firstRow);
  const secondDrawn = earned(secondRow);
  const secondHead = head + firstDrawn;
  const need = select(1 - goal, goal, first);
  const firstSlot = slot(0);
  let filled = 0;
  let best = -MARGIN_LIMIT;

  // 1. The first needs one sanctuary and one region that hold
  for (let sanctuaries = (1 << max(1, firstDrawn)) - 1; sanctuaries && best < need;) {
    const kept = inline.always(mostPromising(historyOf(first, SANCTUARY, SEVENTH), 0, head, sanctuaries));
    sanctuaries ^= 1 << kept;
    fillSlot(firstSlot, firstRow, head, firstDrawn, kept);

    for (let drafts = 7; drafts && best < need;) {
      const taken = inline.always(mostPromising(historyOf(first, DRAFT, SEVENTH), centre, 0, drafts));
      drafts ^= 1 << taken;
      let worst = MARGIN_LIMIT;

      // 2. against every sanctuary of the second,
      for (let replies = (1 << max(1, secondDrawn)) - 1; replies && worst >= need;) {
        const reply = inline.always(mostPromising(historyOf(second, SANCTUARY, SEVENTH), 0, secondHead, replies));
        replies ^= 1 << reply;
        const secondSlot = slot(1 + reply);
        if (wrapsRound) {
          returnOthers(head, firstDrawn, kept, tail);
          returnOthers(secondHead, secondDrawn, reply, tail + max(0, firstDrawn - 1));
          forgetRanks(firstSlot);
          filled = 0;
        }
        if (!(filled & (1 << reply))) fillSlot(secondSlot, secondRow, secondHead, secondDrawn, reply);
        filled |= 1 << reply;

        // 3. and against either region that is left.
        for (let left = 7 ^ (1 << taken); left && worst >= need; left &= left - 1) {
          const firstHand = HAND | (1 << (FIRST_OF_CENTRE + taken));
          const secondHand = HAND | (1 << (FIRST_OF_CENTRE + ctz(left)));
          const margin = first
            ? -solveLastRound(secondSlot, firstSlot, secondHand, firstHand, goal)
            : solveLastRound(firstSlot, secondSlot, firstHand, secondHand, goal);
          worst = min(worst, margin);
        }
        if (secondDrawn > 1) note(historyOf(second, SANCTUARY, SEVENTH), deckCard(secondHead + reply), worst < need);
      }
      best = max(best, worst);
      note(historyOf(first, DRAFT, SEVENTH), cardAt(centre, taken), best >= need);
    }
    if (firstDrawn > 1) note(historyOf(first, SANCTUARY, SEVENTH), deckCard(head + kept), best >= need);
  }
  return best;
}

/** Bounds player 0's margin. Both have laid their seventh card, and nobody has collected. */
export function solveEndgame(
  row0: usize,
  row1: usize,
  hands: u64,
  centre: u64,
  head: i32,
  tail: i32,
  goal: i32,
  favourite: i32,
): i32 {
  const first = i32(newest(row1) < newest(row0));
  const wrapsRound =
    inline.always(prepareLastRound(row0, row1, hands, centre, head + earned(row0) + earned(row1))) > tail;
  if (!wrapsRound && !isExpanded) {
    leaveSixthOpen(0, 0, 0, 0);
    const need = rankLeadFor(favourite, goal);
    const row = select(row1, row0, favourite);
    const rival = select(row0, row1, favourite);
    const lead = inline.always(leadByPlan(favourite, favourite === first, row, rival, centre, head, need));
    if (lead >= need) return marginOf(select(-lead, lead, favourite));
  }
  return first
    ? -searchCollects(1, row1, row0, centre, head, tail, goal, wrapsRound)
    : searchCollects(0, row0, row1, centre, head, tail, goal, wrapsRound);
}
