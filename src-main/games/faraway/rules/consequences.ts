// What a choice may lead to. It reads no chosen card, so it is the same before and after the others have chosen.
import { heightOf, type CardId } from '@shared/games/faraway/cards';
import type { Consequence, Draw, Tableau } from '@shared/games/faraway/types';
import { sum } from '../../../base/lists';
import { drawSize, earned, isHigher, mover, type PlayerState, type State } from './state';
import { hidesHands } from './view';

const earnedWith = ({ regions, sanctuaries }: Tableau, card: CardId) =>
  earned({ regions: [...regions, card], sanctuaries });

/** The sizes of the draws that the others can make before this card's, in their order. Each sequence is given once. */
function drawsBefore(card: CardId, others: readonly PlayerState[]): number[][] {
  type Early = { height: number; size: number };
  const choices = others.reduce<Early[][]>(
    (sofar, player) => {
      const finds = player.hand.filter((other) => isHigher(card, other) && earnedWith(player, other) > 0);
      const drawing = finds.map((other) => [{ height: heightOf(other), size: earnedWith(player, other) }]);
      const options = finds.length < player.hand.length ? [[], ...drawing] : drawing;
      return sofar.flatMap((earlier) => options.map((option) => [...earlier, ...option]));
    },
    [[]],
  );
  const sequences = choices.map((all) => all.sort((a, b) => a.height - b.height).map(({ size }) => size));
  return [...new Map(sequences.map((sizes) => [String(sizes), sizes])).values()];
}

/**
 * The cards that can be among the top `count` after these draws, and those that must be. Of each draw, one unknown card
 * is kept and the rest go under the deck, from where a later draw can reach them.
 */
function topAfter(deck: readonly CardId[], sizes: number[], count: number) {
  const places = deck.map((card) => [card]);
  for (const size of sizes) {
    const drawn = places.splice(0, size);
    places.push(...drawn.slice(1).map((cards, i) => [...drawn[i], ...cards]));
  }
  const passed = sum(sizes);
  return { possible: places.slice(0, count).flat(), certain: deck.slice(passed, passed + count) };
}

/** For a card in the hand of the player to move. `deckSize` is known also where the deck's cards are not. */
export function consequenceOf(state: State, card: CardId, deckSize: number): Consequence {
  const own = mover(state);
  const others = state.players.filter((player) => player !== own);
  const comesFirst = (other: CardId) => isHigher(card, other);
  const drawn = Math.min(deckSize, earnedWith(own, card));
  if (hidesHands(state)) return { drawn, sure: [], maybe: [], places: null };
  // In a dialect where a player draws from a deck of their own, the common one foretells nothing.
  const sequences = state.ownDecks || drawn === 0 ? [] : drawsBefore(card, others);
  const tops = sequences.map((sizes) => topAfter(state.sanctuaryDeck, sizes, drawn));
  const reached = new Set(tops.flatMap(({ possible }) => possible));
  const possible = state.sanctuaryDeck.filter((sanctuary) => reached.has(sanctuary));
  const isSure = (sanctuary: CardId) => tops.every(({ certain }) => certain.includes(sanctuary));
  return {
    drawn,
    sure: possible.filter(isSure),
    maybe: possible.filter((sanctuary) => !isSure(sanctuary)),
    places: [
      1 + others.filter(({ hand }) => hand.every(comesFirst)).length,
      1 + others.filter(({ hand }) => hand.some(comesFirst)).length,
    ],
  };
}

export function draws({ phase, round, order, done, players, ownDecks, sanctuaryDeck }: State): Draw[] {
  if (ownDecks) return [];
  let [next, left] = [0, sanctuaryDeck.length];
  if (phase === 'explore' && round > 1)
    return players.map((player, seat) => ({ seat, from: 0, count: Math.min(left, drawSize(player)) }));
  if (phase !== 'collect') return [];
  return order.slice(done).flatMap((seat) => {
    const [from, count] = [next, Math.min(left, earned(players[seat]))];
    [next, left] = [next + count, left - Math.sign(count)];
    return count > 0 ? { seat, from, count } : [];
  });
}
