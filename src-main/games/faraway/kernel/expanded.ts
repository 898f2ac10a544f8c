// The way back with the expansions' cards. A meteor or a sacrifice changes what earlier cards see, so such a row cannot
// be scored as it is laid. It is walked from its end, with a byte for each symbol in sight.
import {
  AT_EXPANDED,
  FACE_BYTES,
  FACE_COUNTED,
  FACE_DIGIT,
  FACE_FAME,
  FACE_METEOR,
  FACE_NEEDS,
  FACE_SACRIFICE,
  FACE_TIMES,
  FACES,
  FIRST_SANCTUARY_ID,
  TIMES_EACH,
  TIMES_ONCE,
} from './layout';

export let isExpanded = false;

export function loadExpansions(): void {
  isExpanded = load<u8>(AT_EXPANDED) !== 0;
}

/** The last card of a row's list, which is in its lowest byte. */
function lastFace(regions: u64): usize {
  return FACES + (((<usize>regions) & 255) - 1) * FACE_BYTES;
}

function firstFace(sanctuaries: u64): usize {
  return FACES + (FIRST_SANCTUARY_ID + <usize>ctz(sanctuaries)) * FACE_BYTES;
}

function fewestOf(counts: v128): i32 {
  let least = i8x16.min_u(counts, i64x2.shuffle(counts, counts, 1, 0));
  least = i8x16.min_u(least, i64x2.shr_u(least, 32));
  least = i8x16.min_u(least, i64x2.shr_u(least, 16));
  return i8x16.extract_lane_u(i8x16.min_u(least, i64x2.shr_u(least, 8)), 0);
}

function fameOfQuest(face: usize, seen: v128): i32 {
  if (v128.any_true(i8x16.sub_sat_u(v128.load(face, FACE_NEEDS), seen))) return 0;
  const fame = <i32>load<u8>(face, FACE_FAME);
  const times = <i32>load<u8>(face, FACE_TIMES);
  if (times === TIMES_ONCE) return fame;
  const counted = v128.load(face, FACE_COUNTED);
  if (times !== TIMES_EACH) return fame * inline.always(fewestOf(v128.or(seen, v128.not(counted))));
  const counts = v128.and(seen, counted);
  const halves = <u64>(i64x2.extract_lane(counts, 0) + i64x2.extract_lane(counts, 1));
  return fame * <i32>((halves * 0x0101010101010101) >> 56);
}

/** The most that the rest gives once `price` more of the `spare` sanctuaries are given up. Below 0 if they are too few. */
function afterSacrifice(regions: u64, held: u64, seen: v128, digits: i32, spare: u64, price: i32): i32 {
  if (!price) return wayBack(regions, held, seen, digits);
  let best = i32.MIN_VALUE;
  for (; spare; spare &= spare - 1) {
    const rest = i8x16.sub(seen, v128.load(firstFace(spare)));
    best = max(best, afterSacrifice(regions, held ^ (spare & -spare), rest, digits, spare & (spare - 1), price - 1));
  }
  return best;
}

/** `seen` already has the regions that end in one of the meteors' `digits`. */
function wayBack(regions: u64, held: u64, seen: v128, digits: i32): i32 {
  let fame = 0;
  let best = 0;
  for (; regions; regions >>= 8) {
    const face = lastFace(regions);
    if (!(load<u16>(face, FACE_DIGIT) & digits)) seen = i8x16.add(seen, v128.load(face));
    const gives = inline.always(fameOfQuest(face, seen));
    const price = <i32>load<u8>(face, FACE_SACRIFICE);
    if (price) best = max(best, fame + gives + afterSacrifice(regions >> 8, held, seen, digits, held, price));
    else fame += gives;
  }
  for (; held; held &= held - 1) fame += inline.always(fameOfQuest(firstFace(held), seen));
  return max(best, fame);
}

function digitsOf(regions: u64): i32 {
  let digits = 0;
  for (; regions; regions >>= 8) digits |= load<u16>(lastFace(regions), FACE_METEOR);
  return digits;
}

/** The most fame of these regions and sanctuaries with one of the set `more`, which may be empty. */
export function expandedFame(regions: u64, held: u64, more: u64): i32 {
  const digits = inline.always(digitsOf(regions));
  let seen = i32x4.splat(0);
  for (let rest = held; rest; rest &= rest - 1) seen = i8x16.add(seen, v128.load(firstFace(rest)));
  for (let rest = digits ? regions : 0; rest; rest >>= 8)
    if (load<u16>(lastFace(rest), FACE_DIGIT) & digits) seen = i8x16.add(seen, v128.load(lastFace(rest)));

  if (!more) return wayBack(regions, held, seen, digits);
  let best = 0;
  for (; more; more &= more - 1)
    best = max(best, wayBack(regions, held | (more & -more), i8x16.add(seen, v128.load(firstFace(more))), digits));
  return best;
}
