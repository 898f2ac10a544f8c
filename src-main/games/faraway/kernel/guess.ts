// With closed hands, each play-out deals the unseen cards anew: the other hands, the later centres and the sanctuaries.
import { sizeOf } from './cards';
import {
  AT_CENTRES,
  AT_DECK_SIZE,
  AT_OPEN_SANCTUARIES,
  AT_PLAYERS,
  AT_ROUND,
  AT_UNSEEN,
  AT_UNSEEN_COUNT,
  AT_UNSEEN_IN_HAND,
  OWN_DECK,
  OWN_GUESS,
  UNSEEN_BYTES,
} from './layout';
import { own } from './memory';
import { handOf } from './row';
import { random } from './tree';

export let isGuessing = false;
let dealt = 0;

export function loadUnseen(): void {
  isGuessing = load<u8>(AT_UNSEEN_COUNT) !== 0;
  memory.copy(own + OWN_GUESS, AT_UNSEEN, UNSEEN_BYTES);
}

/** Swaps one of the cards from `index` to `count` to that index. */
function drawTo(cards: usize, index: i32, count: i32): u8 {
  const other = cards + index + (((random() >> 16) * (count - index)) >> 16);
  const card = load<u8>(other);
  store<u8>(other, load<u8>(cards + index));
  store<u8>(cards + index, card);
  return card;
}

/** The list with other cards from the index `from` on. */
function redealt(list: u64, from: i32): u64 {
  for (let i = from, size = sizeOf(list); i < size; i++) {
    const card = <u64>drawTo(own + OWN_GUESS, dealt++, load<u8>(AT_UNSEEN_COUNT));
    list = (list & ~((<u64>255) << u64(i << 3))) | ((card + 1) << u64(i << 3));
  }
  return list;
}

export function beginGuess(): void {
  dealt = 0;
  const size = <i32>load<u8>(AT_DECK_SIZE);
  const deepest = min(size, load<u8>(AT_OPEN_SANCTUARIES) + 16 * load<u8>(AT_PLAYERS));
  for (let i = <i32>load<u8>(AT_OPEN_SANCTUARIES); i < deepest; i++) drawTo(own + OWN_DECK, i, size);
}

export function startingHand(player: i32): u64 {
  const hand = handOf(player);
  return isGuessing ? redealt(hand, sizeOf(hand) - load<u8>(AT_UNSEEN_IN_HAND + player)) : hand;
}

/** Asked once for each round of a play-out. */
export function centreOf(round: i32): u64 {
  const centre = load<u64>(AT_CENTRES + (round << 3));
  return isGuessing && round > <i32>load<u8>(AT_ROUND) ? redealt(centre, 0) : centre;
}
