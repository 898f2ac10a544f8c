// A player's plan for the rest of the row.
import type { Seat } from '@shared/game';
import { ROUNDS, type CardId } from '@shared/games/faraway/cards';
import { Wishes, type FarawayView, type Plan, type Wish } from '@shared/games/faraway/types';
import { range } from '../../../base/lists';
import { validate } from '../../../base/validate';
import { upcoming } from './details';
import { scoreTableau } from './scoring';
import type { State } from './state';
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

export function pencil(view: FarawayView, seat: Seat, input: unknown): Plan {
  const wanted = validate(Wishes, input, 'wishes');
  const state = fromView(view);
  const player = state.players[seat];
  const sources = sourcesOf(state, seat);
  const regions = regionWishes(wanted, sources).sort((a, b) => Number(a.slot) - Number(b.slot));

  // Each round after the first can bring one.
  const finds = ROUNDS - Math.max(1, state.round - 1 + Number(hasCollected(state, seat)));
  const sanctuaries = [...new Set(wanted.map(({ card }) => card))].filter((card) => state.sanctuaryDeck.includes(card));
  const found = sanctuaries.slice(Math.max(0, sanctuaries.length - finds));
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
