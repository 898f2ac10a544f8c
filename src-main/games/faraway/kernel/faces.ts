// A card's symbols and its quest, as vectors with a byte for each symbol.
import {
  FACE_BYTES,
  FACE_COUNTED,
  FACE_FAME,
  FACE_NEEDS,
  FACE_TIMES,
  FACES,
  FIRST_SANCTUARY_ID,
  TIMES_EACH,
  TIMES_ONCE,
} from './layout';

export function faceOf(card: i32): usize {
  return FACES + <usize>card * FACE_BYTES;
}

/** The last card of a row's list, which is in its lowest byte. */
export function lastFace(regions: u64): usize {
  return FACES + ((<usize>regions & 255) - 1) * FACE_BYTES;
}

export function firstFace(sanctuaries: u64): usize {
  return FACES + (FIRST_SANCTUARY_ID + <usize>ctz(sanctuaries)) * FACE_BYTES;
}

function fewestOf(counts: v128): i32 {
  let least = i8x16.min_u(counts, i64x2.shuffle(counts, counts, 1, 0));
  least = i8x16.min_u(least, i64x2.shr_u(least, 32));
  least = i8x16.min_u(least, i64x2.shr_u(least, 16));
  return i8x16.extract_lane_u(i8x16.min_u(least, i64x2.shr_u(least, 8)), 0);
}

/** Right while it is under 256. */
export function totalOf(counts: v128): i32 {
  const halves = <u64>(i64x2.extract_lane(counts, 0) + i64x2.extract_lane(counts, 1));
  return <i32>((halves * 0x0101010101010101) >> 56);
}

export function lackOf(face: usize, seen: v128): v128 {
  return i8x16.sub_sat_u(v128.load(face, FACE_NEEDS), seen);
}

/** How often a quest gives its fame, if its needs are met. */
export function timesOf(face: usize, seen: v128): i32 {
  const times = <i32>load<u8>(face, FACE_TIMES);
  if (times === TIMES_ONCE) return 1;
  const counted = v128.load(face, FACE_COUNTED);
  if (times !== TIMES_EACH) return inline.always(fewestOf(v128.or(seen, v128.not(counted))));
  return inline.always(totalOf(v128.and(seen, counted)));
}

export function fameOfQuest(face: usize, seen: v128): i32 {
  if (v128.any_true(lackOf(face, seen))) return 0;
  return <i32>load<u8>(face, FACE_FAME) * inline.always(timesOf(face, seen));
}
