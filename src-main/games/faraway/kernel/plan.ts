// The short way through the last two rounds, which settles about 98 in 100 of them. The favourite fixes its sanctuary
// and its last card in advance, and each last card of the rival is held against that: first by a bound on all the
// sanctuaries that it may keep with it, and one by one only if the bound is too high.
import { deckCard } from './cards';
import { drawAt, mostQuestFame } from './draws';
import { fameWithLast } from './fame';
import { bestRank, drawsWith } from './last-card';
import {
  ALL_FIVE,
  fillSlot,
  FIRST_OF_CENTRE,
  handMaskOf,
  lastCard,
  lastHead,
  likeliestLast,
  rankOf,
  SEVENTH,
  slot,
} from './last-round';
import { CARD_ADDS, CLUE_KIND, NO_CARD } from './layout';
import { DRAFT, historyOf, mostPromising, SANCTUARY } from './ordering';
import { addSanctuary, addSanctuaryData, cardData, earned, rank, TOTALS } from './row';

// The slots: the favourite's row, and then the rival's: with the made-up best of its draw in round 7, with one of several
// sanctuaries of round 6, with the made-up best of both draws, and with each card of round 7's.
const PLANNED = 0;
const AT_BEST = 1;
const WITH_SIXTH = 2;
const ALL_AT_BEST = 3;
const ONE_BY_ONE = 4;

let rivalRow: usize = 0;
/** Where the rival draws in round 7, and how many of those cards have their slot. */
let rivalHead = 0;
let filled = 0;
let rivalDraw: usize = 0;
/** The last cards that a bound over several sanctuaries of round 6 did not settle. */
let doubtful = 0;

/** While the rival's row has the made-up best of its sanctuaries of round 6: which they are, and the row without. */
let sixthDraw: usize = 0;
let sixthHead = 0;
let sixthOptions = 0;
let withoutSixth: usize = 0;

export function leaveSixthOpen(row: usize, draw: usize, head: i32, options: i32): void {
  withoutSixth = row;
  sixthDraw = draw;
  sixthHead = head;
  sixthOptions = options;
}

/** The least lead in rank against the last card `reply`, over the rival's sanctuaries of round 7. */
function exactLead(favourite: i32, index: i32, card: i32, reply: i32, replyHead: i32, need: i32): i32 {
  const drawn = earned(rivalRow);
  let least = i32.MAX_VALUE;
  for (let kept = 0; kept < max(1, drawn) && least >= need; kept++) {
    const row = select(slot(ONE_BY_ONE + kept), rivalRow, drawn);
    if (drawn && kept === filled) inline.always(addSanctuary(row, rivalRow, deckCard(rivalHead + filled++)));
    const before = select(inline.always(drawsWith(row, reply)), 0, reply < card);
    const ours = inline.always(rankOf(favourite, slot(PLANNED), index, card, before));
    least = min(least, ours - bestRank(row, reply, replyHead));
  }
  return least;
}

/**
 * A lead in rank that the last card at `index` keeps against all of `replies`. It stops once that is below `need`.
 * With a made-up `sixth` sanctuary, the close replies are left `doubtful` instead.
 */
function leadAgainst(favourite: i32, index: i32, replies: i32, sixth: usize, need: i32): i32 {
  const row = slot(PLANNED);
  const atBest = slot(sixth ? ALL_AT_BEST : AT_BEST);
  const card = lastCard(favourite, index);
  const drawn = inline.always(drawsWith(row, card));
  let least = i32.MAX_VALUE;
  for (; replies && least >= need; replies &= replies - 1) {
    // 1. The most that the rival can reach.
    const reply = lastCard(favourite ^ 1, ctz(replies));
    const replyDrawn = inline.always(drawsWith(atBest, reply));
    const replyHead = lastHead + select(drawn, 0, card < reply);
    const draw = inline.always(drawAt(replyHead, replyDrawn));
    const adds = i8x16.add(v128.load(cardData(reply), CARD_ADDS), v128.load(draw, CARD_ADDS));
    const fame =
      inline.always(fameWithLast(atBest, reply, draw, 0, 0)) +
      inline.always(mostQuestFame(rivalDraw, draw, sixth, i8x16.add(v128.load(atBest, TOTALS), adds)));

    // 2. The least that we reach. A rival who passes over a clue draws one card less before us.
    const before = select(replyDrawn, 0, reply < card);
    let ours = inline.always(rankOf(favourite, row, index, card, before));
    if (before && drawn && load<u8>(rivalDraw, CARD_ADDS + CLUE_KIND))
      ours = min(ours, rankOf(favourite, row, index, card, before - 1));

    // 3. Only a close case is worked out.
    const lead = ours - rank(atBest, fame, reply);
    if (lead >= need) least = min(least, lead);
    else if (sixth) doubtful |= replies & -replies;
    else least = min(least, exactLead(favourite, index, card, reply, replyHead, need));
  }
  return least;
}

function faceRival(row: usize): void {
  rivalRow = row;
  filled = 0;
  inline.always(addSanctuaryData(slot(AT_BEST), row, rivalDraw, NO_CARD));
}

/** As `leadAgainst`, over all of the rival's sanctuaries of round 6 that were left open. */
function leadOfLast(favourite: i32, index: i32, replies: i32, need: i32): i32 {
  doubtful = 0;
  let least = leadAgainst(favourite, index, replies, sixthDraw, need);
  for (let open = select(sixthOptions, 0, doubtful); open && least >= need; open &= open - 1) {
    addSanctuary(slot(WITH_SIXTH), withoutSixth, deckCard(sixthHead + ctz(open)));
    faceRival(slot(WITH_SIXTH));
    least = min(least, leadAgainst(favourite, index, doubtful, 0, need));
  }
  return least;
}

/** A lead in rank that the favourite can force, if it is at least `need`. A smaller one means nothing. */
export function leadByPlan(
  favourite: i32,
  isFirst: bool,
  row: usize,
  rival: usize,
  centre: u64,
  head: i32,
  need: i32,
): i32 {
  // 1. The sanctuaries of round 7.
  const drawn = earned(row);
  const ownHead = head + select(0, earned(rival), isFirst);
  const options = (1 << max(1, drawn)) - 1;
  const kept = inline.always(mostPromising(historyOf(favourite, SANCTUARY, SEVENTH), 0, ownHead, options));
  inline.always(fillSlot(slot(PLANNED), row, ownHead, drawn, kept));
  rivalHead = head + select(drawn, 0, isFirst);
  rivalDraw = inline.always(drawAt(rivalHead, earned(rival)));
  if (sixthDraw) inline.always(addSanctuaryData(slot(ALL_AT_BEST), rival, rivalDraw, NO_CARD));
  else inline.always(faceRival(rival));

  // 2. The last card. The first to collect takes it from the centre, or else takes one there away from the rival.
  const index = inline.always(likeliestLast(favourite, ALL_FIVE));
  const isInCentre = index >= FIRST_OF_CENTRE;
  let taken = index;
  if (!isInCentre && isFirst)
    taken = FIRST_OF_CENTRE + inline.always(mostPromising(historyOf(favourite, DRAFT, SEVENTH), centre, 0, 7));
  const hand = handMaskOf(favourite ^ 1);
  const left = ALL_FIVE ^ (1 << taken);
  const lead = inline.always(leadOfLast(favourite, index, hand | left, need));
  if (lead < need || isFirst || !isInCentre) return lead;

  // 3. The second needs another card, should the rival take that one.
  return min(lead, leadOfLast(favourite, likeliestLast(favourite, left), hand | (1 << index), need));
}
