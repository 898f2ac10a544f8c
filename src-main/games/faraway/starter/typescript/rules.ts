// Which moves are legal, and what a move does. A view is never changed: `apply` returns a new one.
import { countOn, height } from './cards.js';
import { plus, subsets, without } from './lists.js';
import type { Move, Player, View } from './view.js';

export const ROUNDS = 8;
const HAND_SIZE = 3;

const oneOrNone = (cards: number[]) => (cards.length > 0 ? cards : [null]);

export function legal({ phase, toMove, players, offer, centre }: View): Move[] {
  if (toMove === null) return [];
  const { hand } = players[toMove];
  if (phase === 'keep') return subsets(hand, HAND_SIZE).map((cards) => ({ type: 'keep', cards }));
  if (phase === 'explore') return hand.map((card) => ({ type: 'explore', card }));
  return oneOrNone(offer).flatMap((sanctuary) =>
    oneOrNone(centre).map((region): Move => ({ type: 'collect', sanctuary, region })),
  );
}

/** The view after a move, which is trusted to be legal. Where that hangs on a secret, `guess` must come first. */
export function apply(view: View, move: Move): View {
  if (view.toMove === null) throw new Error('The game is over.');
  if (view.variants?.includes('closed')) throw new Error('The hands and decks are hidden. Call guess first.');
  const moved = takeTurn(view, view.toMove, move);
  const next = view.order.at(view.order.indexOf(view.toMove) + 1);
  const after = next === undefined ? endPhase(moved) : { ...moved, toMove: next };
  return { ...after, offer: offerIn(after) };
}

/** A region that is higher than the one before draws one sanctuary, and one more for each clue. */
export function offerIn({ phase, round, toMove, players, sanctuaryDeck, ownDecks }: View): number[] {
  if (toMove === null || phase !== 'collect' || round === 1) return [];
  const { regions, sanctuaries } = players[toMove];
  if (height(regions[round - 1]) < height(regions[round - 2])) return [];
  return (ownDecks?.[toMove] ?? sanctuaryDeck).slice(0, 1 + countOn([...regions, ...sanctuaries], 'clue'));
}

const change = ({ players }: View, seat: number, news: Partial<Player>) =>
  players.with(seat, { ...players[seat], ...news });

function takeTurn(view: View, seat: number, move: Move): View {
  if (move.type === 'keep') return keep(view, seat, move.cards);
  if (move.type === 'collect') return collect(view, seat, move.sanctuary, move.region);
  return { ...view, players: change(view, seat, { hasChosen: true, chosen: move.card }) };
}

function keep(view: View, seat: number, cards: number[]): View {
  const { hand } = view.players[seat];
  const returned = hand.filter((card) => !cards.includes(card));
  const overtaken = view.dialect?.returnsFirst === seat ? view.order.indexOf(seat) * returned.length : 0;
  return {
    ...view,
    players: change(view, seat, { hand: hand.filter((card) => cards.includes(card)) }),
    regionDeck: view.regionDeck.toSpliced(view.regionDeck.length - overtaken, 0, ...returned),
  };
}

function collect(view: View, seat: number, sanctuary: number | null, region: number | null): View {
  const { hand, sanctuaries } = view.players[seat];
  const drawn = view.offer.length;
  // The cards drawn go under the deck, but for the one that is kept.
  const afterDraw = (deck: number[], count: number) =>
    without(deck.slice(count).concat(deck.slice(0, count)), sanctuary);
  return {
    ...view,
    players: change(view, seat, { hand: plus(hand, region), sanctuaries: plus(sanctuaries, sanctuary) }),
    centre: without(view.centre, region),
    sanctuaryDeck: afterDraw(view.sanctuaryDeck, drawn),
    // In a seat's own deck, what the others draw and do not keep stays where it is.
    ownDecks: view.ownDecks?.map((deck, owner) => deck && afterDraw(deck, owner === seat ? drawn : 0)),
  };
}

function endPhase(view: View): View {
  if (view.phase === 'keep') return beginRound(view.willReshuffle ? reshuffle(view) : view, 1);
  if (view.phase === 'explore') return reveal(view);
  return view.round < ROUNDS ? beginRound(view, view.round + 1) : { ...view, phase: 'over', toMove: null };
}

function reshuffle({ reshuffle: order, ...view }: View): View {
  if (!order) throw new Error("The deck's new order is hidden. Call guess first.");
  return { ...view, regionDeck: order.filter((card) => view.regionDeck.includes(card)), willReshuffle: false };
}

function reveal(view: View): View {
  const players = view.players.map(({ hand, regions, sanctuaries, chosen }) => {
    if (chosen === undefined) throw new Error('A face-down card is hidden. Call guess first.');
    return { hand: without(hand, chosen), regions: [...regions, chosen], sanctuaries, hasChosen: false };
  });
  const newest = (seat: number) => height(players[seat].regions[view.round - 1]);
  const order = view.order.toSorted((a, b) => newest(a) - newest(b));
  return { ...view, phase: 'collect', players, order, toMove: order[0] };
}

function beginRound(view: View, round: number): View {
  const size = round < ROUNDS ? view.players.length + 1 : 0;
  // Even a program that refills from the bottom lays its first centre from the top.
  const isFromBottom = round > 1 && view.dialect?.refill === 'bottom';
  const regionDeck = [...view.regionDeck];
  const centre = isFromBottom ? regionDeck.splice(regionDeck.length - size).reverse() : regionDeck.splice(0, size);
  return { ...view, round, phase: 'explore', toMove: view.order[0], centre, regionDeck };
}
