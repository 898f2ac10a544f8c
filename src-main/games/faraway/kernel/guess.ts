// The loaded position as a play-out starts from it. What the seat cannot see is dealt anew for each try.
import { cardAt, sizeOf, withLast } from './cards';
import { below, drawTo, mix } from './dice';
import {
  AT_CARDS,
  AT_CENTRES,
  AT_DRAFTED,
  AT_DRAFTED_COUNT,
  AT_PHASE,
  AT_ROUND,
  AT_UNSEEN,
  AT_UNSEEN_COUNT,
  AT_UNSEEN_IN_HAND,
  KEEPING,
  LIST_BYTES,
  PLAYER_CARDS_BYTES,
  PLAYER_REGIONS,
  PLAYER_SANCTUARIES,
  ROOM_POOL,
  SEAT_BYTES,
  UNSEEN_BYTES,
} from './layout';
import { room } from './memory';
import { centreAt, isBlind, players } from './play-out';
import { handOf } from './row';
import { addToRow, addToSanctuaries, HAND, seatOf } from './seats';

let dealt = 0;
let luck: u64 = 0;

export function loadSeats(): void {
  memory.fill(seatOf(0), 0, players * SEAT_BYTES);
  for (let player = 0; player < players; player++) {
    const cards = AT_CARDS + player * PLAYER_CARDS_BYTES;
    for (let rest = load<u64>(cards, PLAYER_REGIONS); rest; rest >>= 8) addToRow(seatOf(player), cardAt(rest, 0));
    for (let rest = load<u64>(cards, PLAYER_SANCTUARIES); rest; rest >>= 8)
      addToSanctuaries(seatOf(player), cardAt(rest, 0));
    store<u64>(seatOf(player), handOf(player), HAND);
  }
  memory.copy(centreAt(0), AT_CENTRES, 8 * LIST_BYTES);
  memory.copy(room + ROOM_POOL, AT_UNSEEN, UNSEEN_BYTES);
}

/** How many cards of a player's hand are not yet guessed. */
export function placesLeft(player: i32): i32 {
  return sizeOf(handOf(player)) + load<u8>(AT_UNSEEN_IN_HAND + player) - sizeOf(load<u64>(seatOf(player), HAND));
}

/** Gives each card that left a centre for another hand to one of the players who may have it. */
export function guessDrafted(dice: u64): void {
  luck = dice;
  for (let player = 0; player < players; player++) store<u64>(seatOf(player), handOf(player), HAND);
  for (let i = 0; i < <i32>load<u8>(AT_DRAFTED_COUNT); i++) {
    let owners = <i32>load<u8>(AT_DRAFTED + 2 * i + 1);
    for (let player = 0; player < players; player++) if (!placesLeft(player)) owners &= ~(1 << player);
    if (!owners) continue;
    for (let skip = below((luck = mix(luck, 0)), popcnt(owners)); skip; skip--) owners &= owners - 1;
    const seat = seatOf(ctz(owners));
    store<u64>(seat, withLast(load<u64>(seat, HAND), load<u8>(AT_DRAFTED + 2 * i)), HAND);
  }
}

/** While hands are kept, a large table needs the cards that will be given back. Cards are then dealt twice instead. */
function withUnseen(list: u64, count: i32): u64 {
  const size = max(1, <i32>load<u8>(AT_UNSEEN_COUNT));
  for (; count > 0; count--)
    list = withLast(list, drawTo(room + ROOM_POOL, dealt++ % size, size, (luck = mix(luck, 0))));
  return list;
}

/** After `guessDrafted`: the rest of the hands, and the centres that are not yet laid. */
export function guessRest(): void {
  if (!isBlind) return;
  dealt = 0;
  for (let player = 0; player < players; player++)
    store<u64>(seatOf(player), withUnseen(load<u64>(seatOf(player), HAND), placesLeft(player)), HAND);
  const first = <i32>load<u8>(AT_ROUND) + i32(load<u8>(AT_PHASE) !== KEEPING);
  for (let round = first; round < 7; round++) store<u64>(centreAt(round), withUnseen(0, players + 1));
}
