import { CARDS, cardsInPlay, has, VARIANTS, type CardId } from '@shared/games/faraway/cards';
import type { Dialect } from '@shared/games/faraway/dialect';
import type { Faraway, FarawaySetup } from '@shared/games/faraway/types';
import { message } from '@shared/message';
import { listed, type Varied } from '@shared/variants';
import { range } from '../../../base/lists';
import type { Random } from '../../../base/random';
import { Refusal, within } from '../../../base/refusal';
import { checkVariants } from '../../../contract/variants';
import { checkCards } from './card-check';
import { beginRound } from './play';
import { HAND_SIZE, type State } from './state';

const MOST_WITHOUT_BELOW = 6;

function checkSeats(game: Varied, players: number): void {
  checkVariants(game.variants, VARIANTS);
  if (players > MOST_WITHOUT_BELOW && !has(game, 'below')) throw new Refusal('faraway.refusal.seventhSeat');
}

export const cardsDealt = (advanced: boolean) => (advanced ? 5 : HAND_SIZE);

export function deal(players: number, options: Faraway['options'], random: Random): FarawaySetup {
  checkSeats(options, players);
  const { advanced, variants } = options;
  const all = cardsInPlay(options);
  const regions = random.shuffled(all.regions);
  const dealt = regions.splice(0, players * cardsDealt(advanced));
  return {
    advanced,
    hands: range(players).map((seat) => dealt.filter((_, i) => i % players === seat)),
    regionDeck: regions,
    sanctuaryDeck: random.shuffled(all.sanctuaries),
    reshuffle: advanced ? random.shuffled(all.regions) : null,
    ...listed(variants),
  };
}

function checkComplete(cards: readonly CardId[], all: readonly CardId[]): void {
  const stray = cards.find((card) => !all.includes(card));
  if (stray !== undefined) throw new Refusal('faraway.refusal.stray', { id: stray });
  const twice = cards.find((card, i) => cards.indexOf(card) < i);
  if (twice !== undefined) throw new Refusal('faraway.refusal.twice', { id: twice });
  const missing = all.find((card) => !cards.includes(card));
  if (missing !== undefined) throw new Refusal('faraway.refusal.missing', { id: missing });
}

function checkDeal(setup: FarawaySetup, players: number): void {
  checkSeats(setup, players);
  const { advanced, hands, regionDeck, sanctuaryDeck, reshuffle } = setup;
  const all = cardsInPlay(setup);
  if (hands.length !== players) {
    throw new Refusal('faraway.refusal.hands', { seats: players, hands: hands.length });
  }
  const size = cardsDealt(advanced);
  if (hands.some((hand) => hand.length !== size)) {
    throw new Refusal('faraway.refusal.handSize', { size });
  }
  within(message('faraway.refusal.regions'), () => checkComplete([...hands.flat(), ...regionDeck], all.regions));
  within(message('faraway.refusal.sanctuaries'), () => checkComplete(sanctuaryDeck, all.sanctuaries));
  if (reshuffle === null) return;
  if (!advanced) {
    throw new Refusal('faraway.refusal.baseReshuffle');
  }
  within(message('faraway.refusal.reshuffle'), () => checkComplete(reshuffle, all.regions));
}

const knownKeysOf = ({ refill, sanctuaries, uncycled, returnsFirst }: Dialect): Dialect => ({
  refill,
  sanctuaries,
  ...(uncycled && { uncycled }),
  ...(returnsFirst !== undefined && { returnsFirst }),
});

let cardsChecked = false;

export function start(setup: FarawaySetup, players: number): State {
  if (!cardsChecked) checkCards(CARDS);
  cardsChecked = true;
  checkDeal(setup, players);
  const uncycled = setup.dialect?.uncycled;
  const dealt: State = {
    advanced: setup.advanced,
    round: 1,
    phase: 'keep',
    order: range(players),
    done: 0,
    players: setup.hands.map((hand) => ({ hand, regions: [], sanctuaries: [], chosen: null })),
    centre: [],
    regionDeck: setup.regionDeck,
    sanctuaryDeck: setup.sanctuaryDeck,
    discarded: [],
    drafted: [],
    reshuffle: setup.reshuffle,
    ...listed(setup.variants),
    dialect: setup.dialect && knownKeysOf(setup.dialect),
    ownDecks: uncycled && range(players).map((seat) => (uncycled.includes(seat) ? setup.sanctuaryDeck : null)),
  };
  return setup.advanced ? dealt : beginRound(dealt, 1);
}
