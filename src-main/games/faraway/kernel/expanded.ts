// The way back with the expansions' cards. A meteor or a sacrifice changes what earlier cards see, so such a row cannot
// be scored as it is laid. It is walked from its end, with a byte for each symbol in sight.
import { fameOfQuest, firstFace, lastFace } from './faces';
import { AT_OPTIONS, BELOW, FACE_DIGIT, FACE_METEOR, FACE_SACRIFICE, STARS } from './layout';

export let isExpanded = false;

export function loadExpansions(): void {
  isExpanded = (load<u8>(AT_OPTIONS) & (BELOW | STARS)) !== 0;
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

export function digitsOf(regions: u64): i32 {
  let digits = 0;
  for (; regions; regions >>= 8) digits |= load<u16>(lastFace(regions), FACE_METEOR);
  return digits;
}

/** What is in sight from the start of the way back: the sanctuaries, and the regions that end in one of the `digits`. */
export function lastingSymbols(regions: u64, held: u64, digits: i32): v128 {
  let seen = i32x4.splat(0);
  for (let rest = held; rest; rest &= rest - 1) seen = i8x16.add(seen, v128.load(firstFace(rest)));
  for (let rest = digits ? regions : 0; rest; rest >>= 8)
    if (load<u16>(lastFace(rest), FACE_DIGIT) & digits) seen = i8x16.add(seen, v128.load(lastFace(rest)));
  return seen;
}

/** The most fame of these regions and sanctuaries with one of the set `more`, which may be empty. */
export function expandedFame(regions: u64, held: u64, more: u64): i32 {
  const digits = inline.always(digitsOf(regions));
  const seen = inline.always(lastingSymbols(regions, held, digits));
  if (!more) return wayBack(regions, held, seen, digits);
  let best = 0;
  for (; more; more &= more - 1)
    best = max(best, wayBack(regions, held | (more & -more), i8x16.add(seen, v128.load(firstFace(more))), digits));
  return best;
}
