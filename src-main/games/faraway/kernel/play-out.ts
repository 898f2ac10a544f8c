// A game that is played on in the kernel: what its moves do. The search and the training both play these.
import { deckCard, returnOthers, without, withThird } from './cards';
import { below, mix } from './dice';
import { DECK_BYTES, NO_CARD, OWN_DECK, ROOM_CENTRES, SEAT_DRAWN } from './layout';
import { own, room } from './memory';
import { drawFromRing } from './own-decks';
import { addToRow, addToSanctuaries, bitOfSanctuary, earnedNow, HAND, newestOf, SANCTUARIES, seatOf } from './seats';

export let players = 0;
/** Whether the centres to come are hidden. The order of the sanctuaries is then taken to be hidden too. */
export let isBlind = false;
/** From 0. */
export let round = 0;
/** All luck of this play-out. */
export let dice: u64 = 0;
/** What is left of the round's centre. */
export let centre: u64 = 0;
/** The present draw is so many cards of the deck's line from `head`. */
export let drawn = 0;
export let head = 0;
export let sanctuariesLeft = 0;
/** The sanctuaries that somebody holds. */
export let taken: u64 = 0;

let deckSize = 0;
let tail = 0;
/** For decks of their own. With these, as in a blind game, each draw is laid out behind the deck, and `head` stays there. */
let tops: u64 = 0;

export function setTable(count: i32, hidesDecks: bool): void {
  players = count;
  isBlind = hidesDecks;
}

/** One of the TABLE_KINDS. */
export function tableKind(): i32 {
  return 2 * (players - 2) + i32(isBlind);
}

export function centreAt(index: i32): usize {
  return room + ROOM_CENTRES + (index << 3);
}

export function beginRound(next: i32): void {
  round = next;
  centre = load<u64>(centreAt(next));
}

/** The seats, the centres and the first `size` cards of the deck's line are in place. */
export function beginPlayOut(firstRound: i32, luck: u64, size: i32, ownTops: u64): void {
  dice = luck;
  deckSize = sanctuariesLeft = tail = size;
  tops = ownTops;
  head = isBlind || tops ? DECK_BYTES : 0;
  taken = 0;
  for (let player = 0; player < players; player++) taken |= load<u64>(seatOf(player), SANCTUARIES);
  beginRound(firstRound);
}

export function explore(player: i32, card: i32): void {
  const seat = seatOf(player);
  store<u64>(seat, without(load<u64>(seat, HAND), card), HAND);
  addToRow(seat, card);
}

/** A turn is a seat's newest region above its number in 3 bits. Gives the first from `least` on, or -1. */
export function nextTurn(least: i32): i32 {
  let next = i32.MAX_VALUE;
  for (let player = 0; player < players; player++) {
    const turn = (newestOf(seatOf(player)) << 3) | player;
    next = min(next, select(turn, i32.MAX_VALUE, turn >= least));
  }
  return select(-1, next, next === i32.MAX_VALUE);
}

/** Each seat and round has luck of its own, so that a longer draw of one seat leaves those of the others as they were. */
function drawAtRandom(player: i32, count: i32): void {
  let gone = taken;
  for (let laid = 0, luck = mix(dice, (round << 3) | player); laid < count; luck = mix(luck, 0)) {
    const card = deckCard(below(luck, deckSize));
    if (gone & bitOfSanctuary(card)) continue;
    gone |= bitOfSanctuary(card);
    store<u8>(own + head + laid++, card, OWN_DECK);
  }
}

/** The set of sanctuaries that the player would draw now, in a game that is not blind. */
export function peek(player: i32, count: i32): u64 {
  if (tops) drawFromRing(tops, player, taken, count, head);
  let cards: u64 = 0;
  for (let i = 0; i < count; i++) cards |= bitOfSanctuary(deckCard(head + i));
  return cards;
}

export function draw(player: i32): void {
  drawn = min(earnedNow(seatOf(player)), sanctuariesLeft);
  store<i32>(seatOf(player), load<i32>(seatOf(player), SEAT_DRAWN) + drawn, SEAT_DRAWN);
  if (isBlind) drawAtRandom(player, drawn);
  else if (tops) tops = drawFromRing(tops, player, taken, drawn, head);
}

/** A dialect may let a peer keep a card that it did not draw. The first that it drew then takes that card's place. */
function cycleDeck(kept: i32): void {
  let index = 0;
  while (head + index < tail - 1 && deckCard(head + index) !== kept) index++;
  if (index >= drawn) store<u8>(own + head + index, deckCard(head), OWN_DECK);
  returnOthers(head, drawn, select(index, 0, index < drawn), tail);
  head += drawn;
  tail += drawn - 1;
}

export function keepSanctuary(player: i32, card: i32): void {
  if (card === NO_CARD) return;
  addToSanctuaries(seatOf(player), card);
  taken |= bitOfSanctuary(card);
  sanctuariesLeft--;
  if (!isBlind && !tops) cycleDeck(card);
}

export function draft(player: i32, card: i32): void {
  if (card === NO_CARD) return;
  store<u64>(seatOf(player), withThird(load<u64>(seatOf(player), HAND), card), HAND);
  centre = without(centre, card);
}

/** The advanced start. */
export function giveBack(player: i32, one: i32, other: i32): void {
  store<u64>(seatOf(player), without(without(load<u64>(seatOf(player), HAND), one), other), HAND);
}
