// The worth of a last card, with a cache: the same row comes up under many of the other player's variations,
// and under every choice of the cards that its own player never lays.
import { isExpanded } from './expanded';
import { bestFameWithLast } from './fame';
import { AT_DECK_SIZE, OWN_LAST_CARDS } from './layout';
import { own } from './memory';
import { clueOn, clues, newest, rank, regionList, sanctuarySet } from './row';

// An entry holds the whole key, so a hit is never wrong. All of them fit a core's own cache.
//
//   | eight regions: 64 bits | sanctuary set: 46 | deck's head: 8 | fame: 10 |
const ENTRY_BITS = 11;
const FAME_MASK: u64 = 1023;

/** The keys name the deck by place, so they hold for one loaded position. */
export function forgetLastCards(): void {
  memory.fill(own + OWN_LAST_CARDS, 0, 16 << ENTRY_BITS);
}

export function drawsWith(row: usize, card: i32): i32 {
  return select(1 + clues(row) + clueOn(card), 0, card > newest(row));
}

/** The rank that a row of seven reaches with `card`, if it draws its sanctuaries from `head`. */
export function bestRank(row: usize, card: i32, head: i32): i32 {
  const drawn = drawsWith(row, card);
  let regions = (regionList(row) << 8) | <u64>card;
  // The seven sanctuaries that do not fit their set's bits go to the top bits of the regions.
  if (isExpanded) regions |= (((sanctuarySet(row) >> 46) * 0x0002040810204081) & 0x0101010101010101) << 7;
  const rest = (sanctuarySet(row) << 18) | ((<u64>select(head, 0, drawn)) << 10);
  const entry =
    own +
    OWN_LAST_CARDS +
    ((<usize>(((regions * 0xd1342543de82ef95 + rest) * 0x9e3779b97f4a7c15) >> (64 - ENTRY_BITS))) << 4);
  // Behind the deck as it was loaded lie returned cards, which differ from line to line.
  const isFixed = select(head + drawn, 0, drawn) <= <i32>load<u8>(AT_DECK_SIZE);
  const stored = load<u64>(entry, 8);
  if (!((load<u64>(entry) ^ regions) | ((stored & ~FAME_MASK) ^ rest)) && isFixed)
    return rank(row, <i32>(stored & FAME_MASK), card);

  const fame = inline.always(bestFameWithLast(row, card, head, drawn));
  store<u64>(entry, regions);
  store<u64>(entry, rest | <u64>fame, 8);
  return rank(row, fame, card);
}
