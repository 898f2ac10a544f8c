// Closed hands: a whole state that fits a view.
import type { Seat } from '@shared/game';
import { cardsInPlay, type CardId } from '@shared/games/faraway/cards';
import { inSight, type FarawayView } from '@shared/games/faraway/types';
import type { Random } from '../../../base/random';
import type { State } from '../rules/state';
import { fromView } from '../rules/view';

/** A card that went from a centre into a hidden hand: that of one of these seats. */
export interface Drafted {
  card: CardId;
  owners: readonly Seat[];
}

/** What is hidden of the other hands and of the decks is made up. A search deals them anew, with what is `remembered` in its place. */
export interface Guess extends State {
  readonly remembered: readonly Drafted[];
}

export const isGuess = (state: State): state is Guess => 'remembered' in state;

export const shownIn = ({ players, centre, offer, discarded = [] }: FarawayView): CardId[] =>
  inSight([
    ...players.flatMap(({ hand, regions, sanctuaries }) => [...hand, ...regions, ...sanctuaries]),
    ...centre,
    ...offer,
    ...discarded,
  ]);

export function guessFrom(view: FarawayView, random: Random, remembered: readonly Drafted[] = []): Guess {
  const seen = new Set([...shownIn(view), ...view.players.flatMap(({ taken }) => taken ?? [])]);
  const unseenOf = (cards: CardId[]) => random.shuffled(cards.filter((card) => !seen.has(card)));
  const inPlay = cardsInPlay(view);
  const [regions, sanctuaries] = [inPlay.regions, inPlay.sanctuaries].map(unseenOf);
  const state = fromView(view);
  const players = state.players.map((player, seat) => {
    const { hand, taken = [] } = view.players[seat];
    const known = [...new Set([...player.hand, ...taken])];
    return { ...player, hand: [...known, ...regions.splice(0, hand.length - known.length)] };
  });
  return {
    ...state,
    players,
    regionDeck: regions,
    sanctuaryDeck: [...state.sanctuaryDeck, ...sanctuaries],
    remembered,
  };
}
