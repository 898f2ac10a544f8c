// Which moves are legal, and why the others are not.
import type { CardId } from '@shared/games/faraway/cards';
import { FarawayMoves, type FarawayMove } from '@shared/games/faraway/types';
import { Refusal } from '../../../base/refusal';
import { validateTagged } from '../../../base/validate';
import { HAND_SIZE, mover, offer, type State } from './state';

export function readMove(input: unknown): FarawayMove {
  const move = validateTagged(FarawayMoves, input, 'move');
  if (move.type === 'keep') return { type: 'keep', cards: move.cards };
  if (move.type === 'explore') return { type: 'explore', card: move.card };
  return { type: 'collect', sanctuary: move.sanctuary, region: move.region };
}

const subsets = (cards: readonly CardId[], size: number): CardId[][] =>
  size === 0 ? [[]] : cards.flatMap((card, i) => subsets(cards.slice(i + 1), size - 1).map((rest) => [card, ...rest]));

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

function checkPick(card: CardId | null, from: readonly CardId[], en: string, de: string): void {
  if (oneOrNone(from).some((choice) => choice === card)) return;
  const ids = from.join(', ');
  if (card === null)
    throw new Refusal(`One of ${en} (${ids}) must be taken.`, `Aus ${de} (${ids}) muss eine Karte genommen werden.`);
  throw new Refusal(
    `Id ${card} is not among ${en} (${ids || 'none'}).`,
    `ID ${card} ist nicht unter ${de} (${ids || 'keine'}).`,
  );
}

export function checkLegal(state: State, move: FarawayMove): void {
  if (state.phase === 'over') throw new Refusal('The game is over.', 'Das Spiel ist vorbei.');
  if (move.type !== state.phase) {
    throw new Refusal(
      `The rules ask for “${state.phase}” here, not “${move.type}”.`,
      `Die Regeln verlangen hier „${state.phase}“, nicht „${move.type}“.`,
    );
  }
  if (move.type === 'collect') {
    const drawn = offer(state);
    // Such a peer has lost track of the deck's order. `legal` still lists only the cards drawn.
    const isTolerated = state.dialect?.sanctuaries === 'any' && drawn.length > 0;
    checkPick(
      move.sanctuary,
      isTolerated ? state.sanctuaryDeck : drawn,
      'the sanctuaries drawn',
      'den gezogenen Heiligtümern',
    );
    checkPick(move.region, state.centre, 'the cards in the centre', 'den Karten in der Mitte');
    return;
  }
  const cards = move.type === 'keep' ? move.cards : [move.card];
  for (const card of cards) checkPick(card, mover(state).hand, 'the cards in hand', 'den Handkarten');
  if (move.type === 'keep' && (cards.length !== HAND_SIZE || new Set(cards).size !== HAND_SIZE)) {
    throw new Refusal(
      'Exactly three different cards must be kept.',
      'Genau drei verschiedene Karten sind zu behalten.',
    );
  }
}
