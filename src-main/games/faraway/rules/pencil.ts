// A player's plan for the rest of the row.
import type { Seat } from '@shared/game';
import { ROUNDS, type CardId } from '@shared/games/faraway/cards';
import { Wishes, type Faraway, type FarawayView, type Plan, type Wish } from '@shared/games/faraway/types';
import { range, without } from '../../../base/lists';
import { validate } from '../../../base/validate';
import { draws } from './consequences';
import { upcoming } from './details';
import { scoreTableau } from './scoring';
import { drawSize, earned, type State } from './state';
import { fromView } from './view';

interface Source {
  cards: readonly CardId[];
  /** The first slot that they can reach. */
  slot: number;
  /** Only one card of a centre can be taken. */
  isCentre: boolean;
}

const hasCollected = ({ phase, order, done }: State, seat: Seat) => phase === 'collect' && order.indexOf(seat) < done;

function sourcesOf(state: State, seat: Seat): Source[] {
  const { hand, regions } = state.players[seat];
  const centres = [{ round: hasCollected(state, seat) ? null : state.round, cards: state.centre }, ...upcoming(state)];
  return [
    { cards: hand, slot: regions.length, isCentre: false },
    ...centres.flatMap(({ round, cards }) => (round === null ? [] : { cards, slot: round, isCentre: true })),
  ];
}

/** A later wish goes before an earlier one that is in its way. */
function regionWishes(wishes: Wish[], sources: Source[]): Wish[] {
  const sourceOf = (card: CardId) => sources.find(({ cards }) => cards.includes(card));
  return wishes.reduce<Wish[]>((granted, { card, slot: wanted }) => {
    const source = sourceOf(card);
    if (!source) return granted;
    const kept = granted.filter(
      (other) => other.card !== card && !(source.isCentre && sourceOf(other.card) === source),
    );
    const slots = range(ROUNDS).slice(source.slot);
    const slot = slots.find((one) => one === wanted) ?? slots.find((one) => kept.every((other) => other.slot !== one));
    return slot === undefined ? granted : [...kept.filter((other) => other.slot !== slot), { card, slot }];
  }, []);
}

/**
 * One card is kept of each draw, and no later draw is smaller than the next. So the second sanctuary must lie at least a
 * draw deep in the deck, the third two, and so on. As with regions, a later wish goes before an earlier one.
 */
function sanctuaryWishes(wishes: Wish[], state: State, seat: Seat, finds: number): CardId[] {
  const deck = state.ownDecks?.[seat] ?? state.sanctuaryDeck;
  const size = drawSize(state.players[seat]);
  const from = draws(state).find((draw) => draw.seat === seat)?.from ?? 0;
  const depthOf = (card: CardId) => (deck.indexOf(card) - (from % deck.length) + deck.length) % deck.length;
  const fit = (cards: CardId[]) =>
    cards.length <= finds &&
    cards
      .map(depthOf)
      .sort((a, b) => a - b)
      .every((depth, earlier) => depth >= earlier * size);
  return [...new Set(wishes.map(({ card }) => card))]
    .filter((card) => deck.includes(card))
    .reduceRight<CardId[]>((granted, card) => (fit([card, ...granted]) ? [card, ...granted] : granted), []);
}

/** A card that the seat has chosen is as good as in its row. */
function withChosen(state: State, seat: Seat, chosen: CardId | null): State {
  const { hand, regions, ...rest } = state.players[seat];
  if (chosen === null) return state;
  const player = { ...rest, hand: without(hand, chosen), regions: [...regions, chosen] };
  return { ...state, players: state.players.with(seat, player) };
}

export function pencil(view: FarawayView, seat: Seat, input: unknown, secret: Faraway['secret'] | null): Plan {
  const wanted = validate(Wishes, input, 'wishes');
  const state = withChosen(fromView(view), seat, secret);
  const player = state.players[seat];
  const sources = sourcesOf(state, seat);
  const regions = regionWishes(wanted, sources).sort((a, b) => Number(a.slot) - Number(b.slot));

  // Each round after the first can bring one, and this round only if its region is not yet known to find none.
  const mayFindNow =
    player.regions.length < state.round ? state.round > 1 : !hasCollected(state, seat) && earned(player) > 0;
  const finds = ROUNDS - Math.max(1, state.round) + Number(mayFindNow);
  const found = sanctuaryWishes(wanted, state, seat, finds);
  return {
    wishes: [...regions, ...found.map((card) => ({ card, slot: null }))],
    choices: [
      ...sources.flatMap(({ cards, slot }) => (slot < ROUNDS ? cards : [])),
      ...(finds > 0 ? state.sanctuaryDeck : []),
    ],
    column: scoreTableau({
      regions: [...player.regions, ...regions.map(({ card }) => card)],
      sanctuaries: [...player.sanctuaries, ...found],
    }),
  };
}
