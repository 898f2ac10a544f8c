// Short lists of cards, packed as bytes of id + 1 into one number, and the sanctuary deck.
import { AT_DECK, DECK_BYTES, OWN_DECK } from './layout';
import { own } from './memory';

export function cardAt(list: u64, index: i32): i32 {
  return (<i32>(list >> <u64>(index << 3)) & 255) - 1;
}

export function sizeOf(list: u64): i32 {
  return (71 - <i32>clz(list)) >> 3;
}

/** Keeps the order, as the engine does, so that a position has one key however it is reached. */
export function withoutIndex(list: u64, index: i32): u64 {
  const below = ((<u64>1) << u64(index << 3)) - 1;
  return (list & below) | ((list >> 8) & ~below);
}

/** The list may lack the card. */
export function without(list: u64, card: i32): u64 {
  const places = i8x16.bitmask(i8x16.eq(i64x2.splat(list), i8x16.splat(<i8>(card + 1))));
  return places ? withoutIndex(list, ctz(places)) : list;
}

export function withLast(list: u64, card: i32): u64 {
  return list | ((<u64>(card + 1)) << u64(sizeOf(list) << 3));
}

/** A hand always has two cards when it takes one. */
export function withThird(hand: u64, card: i32): u64 {
  return hand | ((<u64>(card + 1)) << 16);
}

/** The deck is a line of bytes from `head` to `tail`. Drawing moves the head; returned cards extend the tail. */
export function loadDeck(): void {
  for (let i: usize = 0; i < <usize>DECK_BYTES; i += 16) v128.store(own + i, v128.load(AT_DECK + i), OWN_DECK);
}

export function deckCard(index: i32): i32 {
  return load<u8>(own + index, OWN_DECK);
}

export function returnOthers(head: i32, drawn: i32, kept: i32, tail: i32): void {
  for (let i = 0; i < drawn - 1; i++) store<u8>(own + tail + i, deckCard(head + i + i32(i >= kept)), OWN_DECK);
}
