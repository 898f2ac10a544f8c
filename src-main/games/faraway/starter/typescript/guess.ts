// Makes up what a view hides, so that the rules can play on from it.
import { CARDS, cardsInPlay } from './cards.js';
import type { Dice } from './dice.js';
import { offerIn } from './rules.js';
import type { SentView, View } from './view.js';

const isOpen = (view: SentView): view is View => !view.variants?.includes('closed');

const known = (cards: (number | null)[]) => cards.filter((card) => card !== null);

/** One of the games that fit the view, with no secret left. Each call gives another. */
export function guess(view: SentView, dice: Dice): View {
  const world = isOpen(view) ? view : dealHiddenCards(view, dice);
  const players = world.players.map((player) =>
    player.hasChosen ? { ...player, chosen: player.chosen ?? dice.pick(player.hand) } : player,
  );
  if (!world.willReshuffle) return { ...world, players };
  return { ...world, players, reshuffle: dice.shuffled([...world.regionDeck, ...players.flatMap(({ hand }) => hand)]) };
}

/** Turns a closed game into an open one, by dealing the cards that are nowhere in sight. */
function dealHiddenCards({ discarded = [], variants = [], ...view }: SentView, dice: Dice): View {
  const held = view.players.flatMap(({ hand, taken = [], regions, sanctuaries }) => [
    hand,
    taken,
    regions,
    sanctuaries,
  ]);
  const seen = [...held, view.centre, view.offer, discarded].flat();
  const unseen = dice.shuffled(cardsInPlay(variants).filter((card) => !seen.includes(card)));
  const regions = unseen.filter((card) => !CARDS[card].isSanctuary);
  const players = view.players.map(({ hand, taken = [], ...player }) => ({
    ...player,
    hand: hand.includes(null) ? [...regions.splice(0, hand.length - taken.length), ...taken] : known(hand),
  }));
  const world: View = {
    ...view,
    variants: variants.filter((variant) => variant !== 'closed'),
    players,
    offer: [],
    regionDeck: regions,
    sanctuaryDeck: [...known(view.offer), ...unseen.filter((card) => CARDS[card].isSanctuary)],
  };
  return { ...world, offer: offerIn(world) };
}
