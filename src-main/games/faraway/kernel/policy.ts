// How a seat plays in a play-out: it weighs each option by the evaluator, from its own cards and what lies open.
import { cardAt, deckCard, sizeOf, without, withoutIndex } from './cards';
import { choose, clearOptions, offer } from './choice';
import { consider, fameWithCard, spread } from './evaluator';
import { floatAt } from './evaluator/layers';
import { BAND_SHIFT, BANDS, PICKS } from './evaluator/shape';
import { expandedFame } from './expanded';
import { NO_CARD, ROOM_RANKING } from './layout';
import { room } from './memory';
import { DRAFT, EXPLORE, SANCTUARY } from './ordering';
import {
  centre,
  draft,
  draw,
  drawn,
  explore,
  giveBack,
  head,
  isBlind,
  keepSanctuary,
  peek,
  players,
  round,
  sanctuariesLeft,
} from './play-out';
import { bitOfSanctuary, earnedBy, FAME, HAND, rowWith, SANCTUARIES, seatOf, SPREAD } from './seats';

/** Where the chances stand, among the floats, that this card leaves its player the best of the centre, the second best… */
export function picksIndex(card: i32): i32 {
  return PICKS + 8 * (((players - 2) * 7 + round) * BANDS + (card >> BAND_SHIFT));
}

/** The considered cards with whatever the centre will have left for the player of `card`. */
function fameAfterDraft(card: i32): f32 {
  const ranking = room + ROOM_RANKING;
  const size = sizeOf(centre);
  for (let i = 0; i < size; i++) {
    let fame = fameWithCard(cardAt(centre, i));
    for (let at = ranking; at < ranking + (i << 2); at += 4) {
      const other = load<f32>(at);
      store<f32>(at, select(fame, other, fame > other));
      fame = select(other, fame, fame > other);
    }
    store<f32>(ranking + (i << 2), fame);
  }
  const picks = floatAt(picksIndex(card));
  const best = load<f32>(ranking);
  let fame = best;
  for (let i = 1; i < size; i++) fame += load<f32>(picks + (i << 2)) * (load<f32>(ranking + (i << 2)) - best);
  return fame;
}

export function fameOfExploring(player: i32, card: i32): f32 {
  const seat = seatOf(player);
  const held = load<u64>(seat, SANCTUARIES);
  const draws = min(earnedBy(seat, card), sanctuariesLeft);
  if (round === 7 && !isBlind) return <f32>expandedFame(rowWith(seat, card), held, peek(player, draws));
  consider(rowWith(seat, card), held, without(load<u64>(seat, HAND), card), draws);
  return round === 7 ? fameWithCard(NO_CARD) : fameAfterDraft(card);
}

export function fameOfCollecting(player: i32, sanctuary: i32, region: i32): f32 {
  const seat = seatOf(player);
  const held = load<u64>(seat, SANCTUARIES) | (sanctuary === NO_CARD ? 0 : bitOfSanctuary(sanctuary));
  consider(load<u64>(seat), held, load<u64>(seat, HAND), 0);
  return fameWithCard(region);
}

/** Between two rounds, with this hand of up to three known cards. */
export function fameOfHand(player: i32, hand: u64, pending: i32 = 0, hidden: i32 = 0): f32 {
  consider(load<u64>(seatOf(player)), load<u64>(seatOf(player), SANCTUARIES), hand & 0xffff, pending, hidden);
  return fameWithCard(sizeOf(hand) === 3 ? cardAt(hand, 2) : NO_CARD);
}

/** Notes what a seat that has done its round can expect. */
export function weighSeat(player: i32): void {
  store<f32>(seatOf(player), fameOfHand(player, load<u64>(seatOf(player), HAND)), FAME);
  store<f32>(seatOf(player), spread, SPREAD);
}

export function playKeep(player: i32): void {
  const hand = load<u64>(seatOf(player), HAND);
  let best: f32 = -1000;
  let returned = 0;
  for (let later = 1; later < sizeOf(hand); later++) {
    for (let earlier = 0; earlier < later; earlier++) {
      const fame = fameOfHand(player, withoutIndex(withoutIndex(hand, later), earlier));
      if (fame > best) returned = (earlier << 3) | later;
      best = max(best, fame);
    }
  }
  giveBack(player, cardAt(hand, returned >> 3), cardAt(hand, returned & 7));
}

export function playExplore(player: i32): void {
  clearOptions();
  for (let rest = load<u64>(seatOf(player), HAND); rest; rest >>= 8)
    offer(cardAt(rest, 0), fameOfExploring(player, cardAt(rest, 0)));
  explore(player, choose(player, EXPLORE));
}

/** The best card that is left in the centre, before the draw is looked at. */
export function favouriteOf(player: i32): i32 {
  const seat = seatOf(player);
  consider(load<u64>(seat), load<u64>(seat, SANCTUARIES), load<u64>(seat, HAND), drawn);
  let favourite = NO_CARD;
  let best: f32 = -1000;
  for (let rest = centre; rest; rest >>= 8) {
    const fame = fameWithCard(cardAt(rest, 0));
    if (fame > best) favourite = cardAt(rest, 0);
    best = max(best, fame);
  }
  return favourite;
}

function chooseSanctuary(player: i32): i32 {
  if (drawn < 2) return drawn ? deckCard(head) : NO_CARD;
  const favourite = favouriteOf(player);
  clearOptions();
  for (let i = 0; i < drawn; i++) offer(deckCard(head + i), fameOfCollecting(player, deckCard(head + i), favourite));
  return choose(player, SANCTUARY);
}

function chooseRegion(player: i32): i32 {
  if (!centre) return NO_CARD;
  const seat = seatOf(player);
  consider(load<u64>(seat), load<u64>(seat, SANCTUARIES), load<u64>(seat, HAND), 0);
  clearOptions();
  for (let rest = centre; rest; rest >>= 8) offer(cardAt(rest, 0), fameWithCard(cardAt(rest, 0)));
  return choose(player, DRAFT);
}

/** After `draw`. */
export function playDrawn(player: i32): void {
  keepSanctuary(player, chooseSanctuary(player));
  draft(player, chooseRegion(player));
  weighSeat(player);
}

export function playCollect(player: i32): void {
  draw(player);
  playDrawn(player);
}
