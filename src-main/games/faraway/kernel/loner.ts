// A loner minds only its own row and does not count the deck. It takes what scores most if all after it is left to chance.
import { cardAt, deckCard, sizeOf, withoutIndex, withThird } from './cards';
import { loadExpansions } from './expanded';
import { fameWith } from './fame';
import {
  AT_CENTRES,
  AT_DECK,
  AT_DECK_SIZE,
  FIRST_SANCTUARY_ID,
  LIST_BYTES,
  NO_CARD,
  OWN_LAST_ROWS,
  OWN_LONER_MERIT,
  OWN_ROWS,
  OWN_TALLY,
} from './layout';
import { own } from './memory';
import { DRAFT, EXPLORE, PLAYER_BYTES, tableOffset } from './ordering';
import { addRegion, addSanctuary, handOf, loadRow, newest, regionList, sanctuarySet } from './row';
import { extend, nodeAt, OPTIONS, random, VISITS } from './tree';

/** A choice is settled after so many trials. */
const MOST_TRIALS: f32 = 100;
/** It starts with this many made-up ones, each worth the cards' merits. */
const PRIOR_TRIALS: f32 = 4;
const MERIT_RATE: f32 = 0.01;
/** Each option seems better by up to this much fame. */
const WHIM: f32 = 1.5;
/** Above any loss in fame. */
const POSITIVE: f32 = 256;

/** A number below `count`, from the 12 bits of `dice` that start at `shift`. */
function roll(dice: u64, shift: u64, count: i32): i32 {
  return (((<i32>(dice >> shift)) & 4095) * count) >> 12;
}

/** The row's fame after playing the card at `index` in this round, and all else at random. */
function fameByChance(from: usize, hand: u64, index: i32, round: i32, dice: u64): i32 {
  const row = own + OWN_LAST_ROWS;
  const deckSize = <i32>load<u8>(AT_DECK_SIZE);
  for (; round < 8; round++) {
    const card = cardAt(hand, index);
    const draws = card > newest(from) && deckSize > 0;
    addRegion(row, from, card, round);
    from = row;
    dice = extend(dice, 0);
    const sanctuary = <i32>load<u8>(AT_DECK + roll(dice, 0, deckSize));
    if (draws && !((sanctuarySet(row) >> u64(sanctuary - FIRST_SANCTUARY_ID)) & 1)) addSanctuary(row, row, sanctuary);
    if (round === 7) break;
    const centre = load<u64>(AT_CENTRES + round * LIST_BYTES);
    hand = withThird(withoutIndex(hand, index), cardAt(centre, roll(dice, 12, sizeOf(centre))));
    index = roll(dice, 24, 3);
  }
  return fameWith(row, NO_CARD);
}

/** All options meet the same dice, so their differences are not luck. */
function trial(decision: i32, round: i32, row: usize, hand: u64, list: u64, index: i32, dice: u64): f32 {
  if (decision === EXPLORE) return <f32>fameByChance(row, hand, index, round, dice);
  return <f32>fameByChance(row, withThird(hand, cardAt(list, index)), roll(dice, 20, 3), round + 1, dice);
}

/** Adds to each option of the node, and to its card's merit, how far it beat the mean in one more trial. */
function tryOptions(node: usize, merits: usize, decision: i32, round: i32, row: usize, hand: u64, list: u64): void {
  const dice = <u64>random();
  const count = sizeOf(list);
  let mean: f32 = 0;
  for (let i = 0; i < count; i++) {
    const fame = trial(decision, round, row, hand, list, i, dice);
    store<f32>(node + (i << 3), fame, OPTIONS);
    mean += fame / <f32>count;
  }
  for (let i = 0; i < count; i++) {
    const option = node + OPTIONS + (i << 3);
    const merit = merits + (cardAt(list, i) << 2);
    const gain = load<f32>(option) - mean;
    store<f32>(option, load<f32>(option, 4) + gain, 4);
    store<f32>(merit, load<f32>(merit) + (gain - load<f32>(merit)) * MERIT_RATE);
  }
  store<f32>(node, load<f32>(node, VISITS) + 1, VISITS);
}

export function forgetLoners(players: i32): void {
  memory.fill(own + OWN_LONER_MERIT, 0, players * PLAYER_BYTES);
}

/** The loner's choice among the cards of `list` that are in the mask `open`. */
export function chooseAlone(
  way: u64,
  player: i32,
  decision: i32,
  round: i32,
  row: usize,
  hand: u64,
  list: u64,
  open: i32,
): i32 {
  const merits = own + OWN_LONER_MERIT + tableOffset(player, decision, round);
  const node = nodeAt(way, 1 << player, 1 << player);
  if (node && load<f32>(node, VISITS) < MOST_TRIALS) tryOptions(node, merits, decision, round, row, hand, list);
  let best = 0;
  for (let whims = extend(random(), 0); open; open &= open - 1, whims >>= 8) {
    const index = ctz(open);
    let worth = load<f32>(merits + (cardAt(list, index) << 2));
    if (node)
      worth =
        (load<f32>(node + (index << 3), OPTIONS + 4) + PRIOR_TRIALS * worth) / (load<f32>(node, VISITS) + PRIOR_TRIALS);
    worth += POSITIVE + (WHIM / 256) * <f32>((<i32>whims) & 255);
    // Positive floats order like their bits.
    best = max(best, (reinterpret<i32>(worth) & ~15) | index);
  }
  return best & 15;
}

/** The place in a draw of the first sanctuary that scores most at once. */
export function keepAlone(row: usize, head: i32, drawn: i32): i32 {
  let best = 0;
  for (let i = 0; i < drawn; i++) best = max(best, (fameWith(row, deckCard(head + i)) << 4) | (15 - i));
  return 15 - (best & 15);
}

/** Puts in the tally the mean fame that a loner expects of each card: of player 0's hand if it is full, else of the centre. */
export function weighAlone(trials: i32): void {
  const row = own + OWN_ROWS;
  loadExpansions();
  loadRow(row, 0);
  const hand = handOf(0);
  const decision = sizeOf(hand) === 3 ? EXPLORE : DRAFT;
  const round = sizeOf(regionList(row)) - i32(decision === DRAFT);
  const list = decision === EXPLORE ? hand : load<u64>(AT_CENTRES + round * LIST_BYTES);
  for (let index = 0; index < sizeOf(list); index++) {
    let total: f32 = 0;
    for (let i = 0; i < trials; i++) total += trial(decision, round, row, hand, list, index, extend(0, i));
    store<f32>(own + OWN_TALLY + (index << 2), total / <f32>trials);
  }
}
