// The prepared deals. A program chooses among three cards, so each deal leaves it only cards that lead to the rare case.
import { CARDS, cardsInPlay, type CardId } from '@shared/games/faraway/cards';
import type { Faraway, FarawaySetup } from '@shared/games/faraway/types';
import { message } from '@shared/message';
import { range } from '../../../../base/lists';
import { Random } from '../../../../base/random';
import type { Exercise } from '../../../../contract/examiner';
import { cardsDealt } from '../../rules/setup';
import { climbing, highest, lowest, zigzag } from './steering';

/** Spread so that the check finds a clue in each of its draws, however many the program has drawn in between. */
const CLUE_PLACES = [0, 7, 14, 20, 23, 29, 34, 40];

/** `seat` is the program's, and `centres` are the cards of one centre after another. */
function prepared(seat: number, hands: CardId[][], centres: CardId[]): Exercise<Faraway>['deal'] {
  const random = new Random(1);
  const { regions, sanctuaries } = cardsInPlay({});
  const placed = [...hands.flat(), ...centres];
  const clues = sanctuaries.filter((card) => CARDS[card].clue);
  const setup: FarawaySetup = {
    advanced: hands[0].length === cardsDealt(true),
    hands,
    regionDeck: [...centres, ...random.shuffled(regions.filter((card) => !placed.includes(card)))],
    sanctuaryDeck: CLUE_PLACES.reduce(
      (deck, place, i) => deck.toSpliced(place, 0, clues[i]),
      random.shuffled(sanctuaries.filter((card) => !clues.includes(card))),
    ),
    reshuffle: null,
  };
  return { setup, players: hands.length, seat };
}

// The program picks first in round 2, which shows its end of the deck. Every centre is lower than the one before.
// oxfmt-ignore
const FALLING = prepared(0, [[52, 56, 50], [67, 65, 60]], [
  44, 40, 42,   38, 34, 36,   31, 27, 29,   25, 20, 23,   18, 13, 16,   12, 8, 10,   6, 0, 3,
]);

// The check is lower, and so takes each centre's one low card. That leaves the program only rising cards with clues.
// oxfmt-ignore
const LARGE_DRAW = prepared(1, [[0, 1, 2], [11, 5, 7]], [
  14, 3, 19,   4, 32, 21,   45, 48, 6,   57, 8, 54,   9, 58, 59,   62, 61, 10,   63, 12, 66,
]);

// The check climbs with a clue in every round, and so gets through the deck by itself. The program must climb in round 6, 7 or 8.
// oxfmt-ignore
const COME_ROUND = prepared(1, [[5, 7, 11], [45, 43, 48]], [
  54, 14, 57,   19, 59, 58,   61, 60, 21,   55, 32, 56,   33, 63, 62,   64, 65, 34,   67, 35, 66,
]);

// The program returns its cards second, and picks first in round 2.
// oxfmt-ignore
const ADVANCED = prepared(1, [[67, 40, 65, 42, 60], [9, 30, 2, 23, 16]], [
  36, 12, 27,   50, 4, 33,   19, 45, 38,   7, 54, 25,   48, 14, 57,   21, 62, 0,   52, 10, 32,
]);

// The program has only middling cards, and the check gets below and above them in turn. It then chooses last and collects first.
// oxfmt-ignore
const ZIGZAG = prepared(1, [[0, 67, 2], [33, 28, 38]], [
  30, 65, 36,   26, 40, 32,   4, 35, 24,   42, 29, 37,   31, 39, 6,   25, 41, 34,   27, 43, 23,
]);

// Only six players get down to the returned cards. The program is last, and is left just those on which the readings differ.
// oxfmt-ignore
const SIX_PLAYERS = prepared(5, [
  [5, 7, 22, 43, 44], [11, 14, 23, 46, 47], [0, 19, 24, 49, 50], [1, 21, 25, 51, 52], [2, 3, 26, 41, 42], range(5, 53),
], [
  27, 28, 58, 29, 30, 59, 31,   32, 60, 33, 34, 35, 61, 36,   62, 37, 38, 39, 63, 40, 45,
  4, 6, 64, 8, 9, 65, 48,   10, 66, 12, 13, 67, 15, 16,
]);

export const exercises: Exercise<Faraway>[] = [
  { name: 'no-sanctuary', about: message('check.faraway.deal.falling'), deal: FALLING, worth: highest },
  { name: 'large-draw', about: message('check.faraway.deal.largeDraw'), deal: LARGE_DRAW, worth: lowest },
  { name: 'come-round', about: message('check.faraway.deal.comeRound'), deal: COME_ROUND, worth: lowest },
  { name: 'advanced', about: message('check.faraway.deal.advanced'), deal: ADVANCED, worth: highest },
  { name: 'back-to-back', about: message('check.faraway.deal.rushed'), deal: ZIGZAG, worth: zigzag, isRushed: true },
  // The tournament has two players, so a program that knows no more must not fail.
  { name: 'six-players', about: message('check.faraway.deal.six'), deal: SIX_PLAYERS, worth: lowest, isExtra: true },
  { name: 'hosted', about: message('check.faraway.deal.hosted'), deal: null, worth: climbing },
  {
    name: 'hosted-advanced',
    about: message('check.faraway.deal.hostedAdvanced'),
    deal: null,
    worth: zigzag,
    isRushed: true,
  },
];
