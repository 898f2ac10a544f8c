// The inputs that all seats share: the kind of game, and what the cards that are not yet gone have to offer.
import { cardAt, sizeOf } from '../cards';
import { faceOf } from '../faces';
import { FIRST_SANCTUARY_ID } from '../layout';
import { setAmount, setFlag } from './inputs';
import {
  IN_NEXT_CENTRE,
  IN_NEXT_SUPPLY,
  IN_OPTIONS,
  IN_SANCTUARY_SUPPLY,
  IN_SUPPLY,
  IN_TABLE,
  REGION_COUNT,
  SANCTUARY_COUNT,
  SYMBOL_COUNT,
} from './shape';

/** The surplus of a pile in which every card shows one more of a symbol than usual. */
const PILE_UNIT: f32 = 96;
/** A single centre strays further from the usual. */
const CENTRE_UNIT: f32 = 48;
/** No card shows a symbol in this lane, so it counts the cards of a pile. */
const SIZE_LANE = 15;

let allRegions = i8x16.splat(0);
let allSanctuaries = i8x16.splat(0);

/** A pile is the sum of its cards' symbols. */
export function withCard(pile: v128, card: i32): v128 {
  return i8x16.add(pile, i8x16.replace_lane(v128.load(faceOf(card)), <u8>SIZE_LANE, 1));
}

export function withList(pile: v128, list: u64): v128 {
  for (; list; list >>= 8) pile = withCard(pile, cardAt(list, 0));
  return pile;
}

function pileOfIds(first: i32, count: i32): v128 {
  let pile = i8x16.splat(0);
  for (let card = first; card < first + count; card++) pile = withCard(pile, card);
  return pile;
}

function countIn(pile: v128, lane: i32): f32 {
  return <f32>i8x16.extract_lane_u(i8x16.swizzle(pile, i8x16.splat(<i8>lane)), 0);
}

function surplusOf(pile: v128, usual: v128, symbol: i32, unit: f32): i32 {
  const size = countIn(pile, SIZE_LANE);
  if (!size) return 0;
  return <i32>nearest(unit * (countIn(pile, symbol) / size - countIn(usual, symbol) / countIn(usual, SIZE_LANE)));
}

/** Also writes the regions' surplus of each symbol to `surplus`, as 16-bit numbers. A hidden `nextCentre` is 0. */
export function setSupply(
  surplus: usize,
  tableKind: i32,
  options: i32,
  regions: v128,
  nextCentre: u64,
  sanctuaries: v128,
): void {
  if (!v128.any_true(allRegions)) {
    allRegions = pileOfIds(0, REGION_COUNT);
    allSanctuaries = pileOfIds(FIRST_SANCTUARY_ID, SANCTUARY_COUNT);
  }
  setFlag(IN_TABLE + tableKind);
  setFlag(IN_OPTIONS + options);
  for (let i = 0; i < sizeOf(nextCentre); i++) setFlag(IN_NEXT_CENTRE + cardAt(nextCentre, i));
  const next = withList(i8x16.splat(0), nextCentre);
  for (let symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
    const more = surplusOf(regions, allRegions, symbol, PILE_UNIT);
    store<i16>(surplus + (symbol << 1), more);
    setAmount(IN_SUPPLY + symbol, more);
    setAmount(IN_NEXT_SUPPLY + symbol, surplusOf(next, allRegions, symbol, CENTRE_UNIT));
    setAmount(IN_SANCTUARY_SUPPLY + symbol, surplusOf(sanctuaries, allSanctuaries, symbol, PILE_UNIT));
  }
}
