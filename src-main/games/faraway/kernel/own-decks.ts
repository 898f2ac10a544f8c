// For network peers that draw from a deck of their own. Every deck is then the same ring of cards, less those that are
// held, and they differ only in where they begin. Those places are packed as at AT_TOPS, and called `tops`.
import { AT_DECK, AT_DECK_SIZE, AT_TOPS, FIRST_SANCTUARY_ID, OWN_DECK } from './layout';
import { own } from './memory';

export function hasOwnDecks(): bool {
  return load<u64>(AT_TOPS) !== 0;
}

/** Copies `count` cards of the ring to the thread's line at `to`. Returns the place after them. */
function copyFrom(place: i32, held: u64, count: i32, to: i32): i32 {
  for (const end = to + count; to < end; place = (place + 1) % load<u8>(AT_DECK_SIZE)) {
    const card = <i32>load<u8>(AT_DECK + place);
    if (!((held >> u64(card - FIRST_SANCTUARY_ID)) & 1)) store<u8>(own + to++, card, OWN_DECK);
  }
  return place;
}

/** Lays what `player` draws on the thread's line at `to`, and returns the tops after that. */
export function drawFromRing(tops: u64, player: i32, held: u64, count: i32, to: i32): u64 {
  tops = (tops & ~255) | <u64>copyFrom(<i32>tops & 255, held, count, to);
  const shift = <u64>((1 + player) << 3);
  const top = <i32>(tops >> shift) & 255;
  return top ? tops ^ ((<u64>(top ^ (1 + copyFrom(top - 1, held, count, to)))) << shift) : tops;
}
