// What a move does.
import type { Seat } from '@shared/game';
import { has, heightOf, ROUNDS, type CardId } from '@shared/games/faraway/cards';
import type { FarawayMove } from '@shared/games/faraway/types';
import { without } from '../../../base/lists';
import { checkLegal } from './moves';
import { layCentre, mover, offer, toMove, type PlayerState, type State } from './state';

export const beginRound = (state: State, round: number): State => ({
  ...state,
  round,
  phase: 'explore',
  done: 0,
  ...layCentre(state, state.regionDeck, round),
});

const changeMover = (state: State, change: Partial<PlayerState>) =>
  state.players.with(state.order[state.done], { ...mover(state), ...change });

const plus = (cards: readonly CardId[], card: CardId | null) => (card === null ? cards : [...cards, card]);

function keep(state: State, cards: CardId[]): State {
  const { hand } = mover(state);
  const returned = hand.filter((card) => !cards.includes(card));
  const overtaken = state.dialect?.returnsFirst === toMove(state) ? state.done * returned.length : 0;
  return {
    ...state,
    players: changeMover(state, { hand: hand.filter((card) => cards.includes(card)) }),
    regionDeck: state.regionDeck.toSpliced(state.regionDeck.length - overtaken, 0, ...returned),
  };
}

function collect(state: State, sanctuary: CardId | null, region: CardId | null): State {
  const { hand, sanctuaries } = mover(state);
  const drawn = offer(state).length;
  const cycled = (deck: readonly CardId[]) => [...deck.slice(drawn), ...deck.slice(0, drawn)];
  return {
    ...state,
    players: changeMover(state, { hand: plus(hand, region), sanctuaries: plus(sanctuaries, sanctuary) }),
    centre: without(state.centre, region),
    drafted: plus(state.drafted, region),
    sanctuaryDeck: without(cycled(state.sanctuaryDeck), sanctuary),
    ownDecks: state.ownDecks?.map(
      (deck, seat) => deck && without(seat === toMove(state) ? cycled(deck) : deck, sanctuary),
    ),
  };
}

function reveal(state: State): State {
  const players = state.players.map(({ hand, regions, sanctuaries, chosen }) => ({
    hand: without(hand, chosen),
    regions: plus(regions, chosen),
    sanctuaries,
    chosen: null,
  }));
  const newest = (seat: number) => heightOf(players[seat].regions[state.round - 1]);
  return { ...state, players, phase: 'collect', done: 0, order: state.order.toSorted((a, b) => newest(a) - newest(b)) };
}

function endPhase(state: State): State {
  if (state.phase === 'explore') return reveal(state);
  if (state.phase === 'keep') {
    const regionDeck = state.reshuffle?.filter((card) => state.regionDeck.includes(card)) ?? state.regionDeck;
    return beginRound({ ...state, regionDeck, reshuffle: null }, 1);
  }
  if (state.round === ROUNDS) return { ...state, phase: 'over' };
  return beginRound({ ...state, discarded: [...state.discarded, ...state.centre] }, state.round + 1);
}

function takeTurn(state: State, move: FarawayMove): State {
  if (move.type === 'keep') return keep(state, move.cards);
  if (move.type === 'collect') return collect(state, move.sanctuary, move.region);
  return { ...state, players: changeMover(state, { chosen: move.card }) };
}

export function play(state: State, move: FarawayMove): State {
  checkLegal(state, move);
  const after = { ...takeTurn(state, move), done: state.done + 1 };
  return after.done < state.players.length ? after : endPhase(after);
}

/** With open hands, the first hands are kept one after another, in sight of all. */
export function bringForward(state: State, seat: Seat): State | null {
  const { phase, order, done } = state;
  const isAtOnce = phase === 'explore' || (phase === 'keep' && has(state, 'closed'));
  if (!isAtOnce || order.indexOf(seat) < done) return null;
  return { ...state, order: without(order, seat).toSpliced(done, 0, seat) };
}
