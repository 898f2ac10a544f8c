// Which moves are legal, and why the others are not.
import { CARDS, regionName, type CardId } from '@shared/games/faraway/cards';
import { FarawayMoves, type FarawayMove } from '@shared/games/faraway/types';
import { message, type Message } from '@shared/message';
import { subsets } from '../../../base/lists';
import { Refusal } from '../../../base/refusal';
import { validateTagged } from '../../../base/validate';
import { HAND_SIZE, mover, offer, type State } from './state';
import { hidesHands } from './view';

export function readMove(input: unknown): FarawayMove {
  const move = validateTagged(FarawayMoves, input, 'move');
  if (move.type === 'keep') return { type: 'keep', cards: move.cards };
  if (move.type === 'explore') return { type: 'explore', card: move.card };
  return { type: 'collect', sanctuary: move.sanctuary, region: move.region };
}

const oneOrNone = (cards: readonly CardId[]) => (cards.length > 0 ? cards : [null]);

export function legal(state: State): FarawayMove[] {
  switch (state.phase) {
    case 'keep':
      return subsets(mover(state).hand, HAND_SIZE).map((cards) => ({ type: 'keep', cards }));
    case 'explore':
      return mover(state).hand.map((card) => ({ type: 'explore', card }));
    case 'collect':
      return oneOrNone(offer(state)).flatMap((sanctuary) =>
        oneOrNone(state.centre).map((region) => ({ type: 'collect' as const, sanctuary, region })),
      );
    case 'over':
      return [];
  }
}

export const idleMove = (state: State): FarawayMove | null =>
  state.phase === 'collect' && state.centre.length === 0 && offer(state).length === 0
    ? { type: 'collect', sanctuary: null, region: null }
    : null;

function cardName(id: CardId): Message {
  if (!Object.hasOwn(CARDS, id)) return message('faraway.refusal.card.unknown');
  if (CARDS[id].sanctuary) return message('faraway.refusal.card.sanctuary', { id });
  return message('faraway.refusal.card.region', { number: regionName(id) });
}

/** Programs know a card by its id, and people by what is printed on it, so a refusal gives both. */
export const cardList = (cards: readonly CardId[]): Message =>
  cards.length === 0
    ? message('faraway.refusal.noCards')
    : cards
        .map((id) => message('faraway.refusal.card.withId', { card: cardName(id), id }))
        .reduce((first, second) => message('listed', { first, second }));

export const notDrawn = (id: CardId, drawn: readonly CardId[]): Refusal =>
  new Refusal('faraway.refusal.drawn.stray', { id, card: cardName(id), ids: cardList(drawn) });

function checkPick(state: State, id: CardId | null, cards: readonly CardId[], pile: 'drawn' | 'centre' | 'hand'): void {
  if (oneOrNone(cards).some((choice) => choice === id)) return;
  // The others are told of a bot's illegal move, too.
  const isHidden = pile !== 'centre' && hidesHands(state);
  const ids = isHidden ? message('faraway.refusal.hidden') : cardList(pile === 'drawn' ? offer(state) : cards);
  throw id === null
    ? new Refusal(`faraway.refusal.${pile}.take`, { ids })
    : new Refusal(`faraway.refusal.${pile}.stray`, { id, card: cardName(id), ids });
}

export function checkLegal(state: State, move: FarawayMove): void {
  if (state.phase === 'over') throw new Refusal('play.over');
  if (move.type !== state.phase) {
    throw new Refusal('faraway.refusal.wrongPhase', { due: state.phase, given: move.type });
  }
  if (move.type === 'collect') {
    const drawn = offer(state);
    // Such a peer has lost track of the deck's order. `legal` still lists only the cards drawn.
    const isTolerated = state.dialect?.sanctuaries === 'any' && drawn.length > 0;
    checkPick(state, move.sanctuary, isTolerated ? state.sanctuaryDeck : drawn, 'drawn');
    checkPick(state, move.region, state.centre, 'centre');
    return;
  }
  const cards = move.type === 'keep' ? move.cards : [move.card];
  for (const card of cards) checkPick(state, card, mover(state).hand, 'hand');
  if (move.type === 'keep' && (cards.length !== HAND_SIZE || new Set(cards).size !== HAND_SIZE)) {
    throw new Refusal('faraway.refusal.keepThree');
  }
}
