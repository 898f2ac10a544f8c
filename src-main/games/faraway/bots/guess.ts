// Closed hands: a whole state that fits a view, and what a seat remembers of the drafts.
import { isDeepStrictEqual } from 'node:util';
import { cardsInPlay, type CardId } from '@shared/games/faraway/cards';
import { inSight, type FarawayView } from '@shared/games/faraway/types';
import type { Random } from '../../../base/random';
import type { State } from '../rules/state';
import { fromView } from '../rules/view';

/** Of the cards in other hands and in the decks, only `known` are where it has them. They come first there. */
export interface Guess extends State {
  readonly known: readonly CardId[];
}

export const isGuess = (state: State): state is Guess => 'known' in state;

const shownIn = ({ players, centre, offer, discarded = [] }: FarawayView): CardId[] =>
  inSight([
    ...players.flatMap(({ hand, regions, sanctuaries }) => [...hand, ...regions, ...sanctuaries]),
    ...centre,
    ...offer,
    ...discarded,
  ]);

/** `drafted` are in some other hand. */
export function guessFrom(view: FarawayView, random: Random, drafted: readonly CardId[] = []): Guess {
  const places = view.players.flatMap(({ hand }, seat) => hand.flatMap((card) => (card === null ? seat : [])));
  const owners = random.shuffled(places);
  const held = drafted.slice(0, places.length);
  const seen = [...shownIn(view), ...held];
  const unseenOf = (cards: CardId[]) => random.shuffled(cards.filter((card) => !seen.includes(card)));
  const [regions, sanctuaries] = [cardsInPlay(view).regions, cardsInPlay(view).sanctuaries].map(unseenOf);
  const state = fromView(view);
  const players = state.players.map((player, seat) => {
    const hand = [...player.hand, ...held.filter((_, i) => owners[i] === seat)];
    return { ...player, hand: [...hand, ...regions.splice(0, view.players[seat].hand.length - hand.length)] };
  });
  const sanctuaryDeck = [...state.sanctuaryDeck, ...sanctuaries];
  return { ...state, players, regionDeck: regions, sanctuaryDeck, known: [...held, ...state.sanctuaryDeck] };
}

/** A card that lay in the centre and is nowhere in sight was taken by another player. */
export class DraftMemory {
  private last: FarawayView | null = null;
  private centres = new Set<CardId>();

  /** Those cards. A view that does not follow from the last starts it afresh. */
  update(view: FarawayView): CardId[] {
    if (!this.isFollowedBy(view)) this.centres.clear();
    this.last = view;
    for (const card of view.centre) this.centres.add(card);
    const shown = shownIn(view);
    return [...this.centres].filter((card) => !shown.includes(card));
  }

  private isFollowedBy(view: FarawayView): boolean {
    const { last } = this;
    const cardsOf = ({ players }: FarawayView) => players.flatMap(({ hand }) => inSight(hand));
    const step = ({ round, phase }: FarawayView) => 2 * round + Number(phase === 'collect');
    return (
      last?.players.length === view.players.length &&
      last.toMove === view.toMove &&
      step(last) < step(view) &&
      cardsOf(last).every((card) => shownIn(view).includes(card)) &&
      last.players.every(({ regions }, seat) =>
        isDeepStrictEqual(regions, view.players[seat].regions.slice(0, regions.length)),
      )
    );
  }
}
