// The short way from the rival's collect of round 6. The favourite fixes its own collect and its seventh card, and the
// rival's sanctuaries and drafts are all held against that at once, since few of them come near the goal.
import { cardAt, deckCard, sizeOf, withoutIndex, withThird } from './cards';
import { drawOfSome } from './draws';
import { solveEndgame } from './endgame';
import { prepareLastRound, SEVENTH } from './last-round';
import { AT_CENTRES, MARGIN_LIMIT, NO_CARD, OWN_SIXTH_ROWS, UNKNOWN } from './layout';
import { own } from './memory';
import { DRAFT, EXPLORE, historyOf, mostPromising, note, SANCTUARY } from './ordering';
import { leadByPlan, leaveSixthOpen } from './plan';
import {
  addRegion,
  addSanctuary,
  addSanctuaryData,
  clueOn,
  earned,
  marginOf,
  newest,
  rankLeadFor,
  ROW_BYTES,
} from './row';

export const SIXTH = 5;

// The rows: the favourite's with its sanctuary and then its seventh card, and the rival's the other way round.
const COLLECTED = 0;
const PLANNED = 1;
const RIVAL_LAID = 2;
const RIVAL_COLLECTED = 3;

let favourite = 0;
let goal = 0;
let rivalRow: usize = 0;
let rivalHand: u64 = 0;
/** Where the rival draws in round 6, and the deck after that round without the cards returned in it. */
let rivalHead = 0;
let head = 0;
let tail = 0;
/** The rival's sanctuaries as masks. One with a clue changes all later draws, so those are bounded apart. */
let plainOptions = 0;
let clueOptions = 0;
let plainDraw: usize = 0;
let clueDraw: usize = 0;

function rowAt(index: i32): usize {
  return own + OWN_SIXTH_ROWS + index * ROW_BYTES;
}

function isEnough(margin: i32): bool {
  return margin !== UNKNOWN && i32(margin >= goal) !== favourite;
}

/** For the favourite. UNKNOWN is the worst of all. */
function worse(a: i32, b: i32): i32 {
  return b === UNKNOWN ? b : select(max(a, b), min(a, b), favourite);
}

function noMargin(): i32 {
  return select(-MARGIN_LIMIT, MARGIN_LIMIT, favourite);
}

function bothHands(hand: u64, rivals: u64): u64 {
  return select((hand << 32) | rivals, (rivals << 32) | hand, favourite);
}

/** Solves the last two rounds for each sanctuary of `options`, and each hand of two that `rivals` stands for. */
function oneByOne(hand: u64, rivals: u64, options: i32): i32 {
  const row = rowAt(PLANNED);
  const rival = rowAt(options ? RIVAL_COLLECTED : RIVAL_LAID);
  const centre = load<u64>(AT_CENTRES + (SEVENTH << 3));
  let margin = noMargin();
  do {
    if (options) addSanctuary(rival, rowAt(RIVAL_LAID), deckCard(rivalHead + ctz(options)));
    for (let dropped = sizeOf(rivals) > 2 ? 1 : 2; dropped < 3 && isEnough(margin); dropped++) {
      const hands = bothHands(hand, withoutIndex(rivals, dropped));
      margin = worse(
        margin,
        solveEndgame(
          select(rival, row, favourite),
          select(row, rival, favourite),
          hands,
          centre,
          head,
          tail,
          goal,
          favourite,
        ),
      );
    }
    options &= options - 1;
  } while (options && isEnough(margin));
  return margin;
}

/** The margin once the rival has laid its seventh card, and has one of the sanctuaries `options`. */
function afterSeventh(hand: u64, rivals: u64, options: i32, draw: usize): i32 {
  const row = rowAt(PLANNED);
  const rival = rowAt(options ? RIVAL_COLLECTED : RIVAL_LAID);
  if (draw) inline.always(addSanctuaryData(rival, rowAt(RIVAL_LAID), draw, NO_CARD));
  else if (options) inline.always(addSanctuary(rival, rowAt(RIVAL_LAID), deckCard(rivalHead + ctz(options))));
  const centre = load<u64>(AT_CENTRES + (SEVENTH << 3));
  const row0 = select(rival, row, favourite);
  const row1 = select(row, rival, favourite);
  const reach = inline.always(
    prepareLastRound(row0, row1, bothHands(hand, rivals), centre, head + earned(row) + earned(rival)),
  );
  if (reach > tail) return UNKNOWN;

  leaveSixthOpen(rowAt(RIVAL_LAID), draw, rivalHead, options);
  const need = rankLeadFor(favourite, goal);
  const lead = inline.always(leadByPlan(favourite, newest(row) < newest(rival), row, rival, centre, head, need));
  return lead >= need ? marginOf(select(-lead, lead, favourite)) : oneByOne(hand, rivals, options);
}

/** The margin that the favourite keeps with `row` and `hand`, if the rival drafts one of `drafts`, which are two at most. */
function againstDrafts(row: usize, hand: u64, drafts: u64): i32 {
  const history = historyOf(favourite, EXPLORE, SEVENTH);
  const index = inline.always(mostPromising(history, hand, 0, 7));
  addRegion(rowAt(PLANNED), row, cardAt(hand, index), SEVENTH);
  const rest = withoutIndex(hand, index);
  const sevenths = rivalHand | (drafts << 16);
  let margin = noMargin();
  for (let i = sizeOf(sevenths) - 1; i >= 0 && isEnough(margin); i--) {
    inline.always(addRegion(rowAt(RIVAL_LAID), rivalRow, cardAt(sevenths, i), SEVENTH));
    const rivals = i < 2 ? withoutIndex(sevenths, i) : rivalHand;
    if (plainOptions || !clueOptions) margin = worse(margin, afterSeventh(rest, rivals, plainOptions, plainDraw));
    if (clueOptions && isEnough(margin)) margin = worse(margin, afterSeventh(rest, rivals, clueOptions, clueDraw));
  }
  if (isEnough(margin)) note(history, cardAt(hand, index), true);
  return margin;
}

function sortRivalSanctuaries(drawn: i32): void {
  clueOptions = 0;
  for (let i = 0; i < drawn; i++) clueOptions |= clueOn(deckCard(rivalHead + i)) << i;
  plainOptions = ((1 << drawn) - 1) ^ clueOptions;
  plainDraw = popcnt(plainOptions) > 1 ? drawOfSome(0, rivalHead, plainOptions) : 0;
  clueDraw = popcnt(clueOptions) > 1 ? drawOfSome(1, rivalHead, clueOptions) : 0;
}

/** The rival collects first. The favourite has a second draft in mind, should the rival take its first. */
function asSecond(row: usize, hand: u64, centre: u64): i32 {
  const drawn = earned(row);
  if (drawn) {
    const kept = inline.always(mostPromising(historyOf(favourite, SANCTUARY, SIXTH), 0, head, (1 << drawn) - 1));
    addSanctuary(rowAt(COLLECTED), row, deckCard(head + kept));
    row = rowAt(COLLECTED);
    head += drawn;
  }
  const history = historyOf(favourite, DRAFT, SIXTH);
  const wanted = inline.always(mostPromising(history, centre, 0, 7));
  const spare = inline.always(mostPromising(history, centre, 0, 7 ^ (1 << wanted)));
  const margin = againstDrafts(row, withThird(hand, cardAt(centre, spare)), <u64>(cardAt(centre, wanted) + 1));
  if (!isEnough(margin)) return margin;
  return worse(margin, againstDrafts(row, withThird(hand, cardAt(centre, wanted)), withoutIndex(centre, wanted)));
}

/** A bound on player 0's margin with which `player` gets its way, or UNKNOWN. The other is about to collect. */
export function marginFromSixth(
  player: i32,
  row0: usize,
  row1: usize,
  hands: u64,
  centre: u64,
  deckHead: i32,
  deckTail: i32,
  wanted: i32,
): i32 {
  favourite = player;
  goal = wanted;
  rivalRow = select(row0, row1, player);
  rivalHand = (hands >> <u64>((player ^ 1) << 5)) & 0xffffffff;
  rivalHead = deckHead;
  head = deckHead + earned(rivalRow);
  tail = deckTail;
  sortRivalSanctuaries(earned(rivalRow));
  const row = select(row1, row0, player);
  const hand = (hands >> <u64>(player << 5)) & 0xffffffff;
  const margin = sizeOf(centre) === 3 ? asSecond(row, hand, centre) : againstDrafts(row, hand, centre);

  return isEnough(margin) ? margin : UNKNOWN;
}
