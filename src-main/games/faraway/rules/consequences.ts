// What a choice may lead to. It reads no chosen card, so it is the same before and after the others have chosen.
import type { CardId } from '@shared/games/faraway/cards';
import type { Consequence, Draw, Tableau } from '@shared/games/faraway/types';
import { drawSize, earned, isHigher, mover, type State } from './state';
import { hidesHands } from './view';

const earnedWith = ({ regions, sanctuaries }: Tableau, card: CardId) =>
  earned({ regions: [...regions, card], sanctuaries });

/** For a card in the hand of the player to move. */
export function consequenceOf(state: State, card: CardId): Consequence {
  const own = mover(state);
  const others = state.players.filter((player) => player !== own);
  const comesFirst = (other: CardId) => isHigher(card, other);
  const drawn = earnedWith(own, card);
  if (hidesHands(state)) return { drawn, sure: [], maybe: [], places: null };
  const starts = others.reduce(
    (sums, player) => {
      const before = player.hand.map((other) => (comesFirst(other) ? earnedWith(player, other) : 0));
      return [...new Set(sums.flatMap((start) => before.map((count) => start + count)))];
    },
    [0],
  );
  // In a dialect where a player draws from a deck of their own, the common one foretells nothing.
  const runs = (state.ownDecks ? [] : starts).map((start) => state.sanctuaryDeck.slice(start, start + drawn));
  const possible = [...new Set(runs.flat())];
  const isSure = (sanctuary: CardId) => runs.every((run) => run.includes(sanctuary));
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

export function draws({ phase, round, order, done, players, ownDecks }: State): Draw[] {
  if (ownDecks) return [];
  if (phase === 'explore' && round > 1)
    return players.map((player, seat) => ({ seat, from: 0, count: drawSize(player) }));
  if (phase !== 'collect') return [];
  let next = 0;
  return order.slice(done).flatMap((seat) => {
    const [from, count] = [next, earned(players[seat])];
    next += count;
    return count > 0 ? { seat, from, count } : [];
  });
}
