// The learner's 21 is met by the 2 on its right. The 46 needs the same two stones, but has them on its left.
import { cardsInPlay, type CardId } from '@shared/games/faraway/cards';
import type { Faraway, FarawayMove } from '@shared/games/faraway/types';
import type { Lesson } from '../../../contract/learning';

/** Regions go by their printed numbers here, as in the lesson's texts; sanctuaries by their ids. */
const region = (printed: number): CardId => printed - 1;

const HANDS = [
  [2, 21, 63],
  [34, 42, 45],
].map((hand) => hand.map(region));
const CENTRES = [
  [25, 7, 16],
  [46, 18, 31],
  [13, 56, 10],
  [62, 29, 9],
  [26, 58, 1],
  [44, 53, 59],
  [47, 57, 65],
].flatMap((centre) => centre.map(region));
/** No stone is among the learner's, since it would feed the quest that is to fail. */
const SANCTUARIES_DRAWN = [[77, 81], [83], [71, 91, 75], [112, 68, 88], [70, 85, 72]].flat();

/** A round: the card played, the one taken (`any` is a free choice, null is none) and the sanctuary kept. */
const round = (
  played: number,
  taken: number | 'any' | null,
  sanctuary: CardId | null = null,
): Partial<FarawayMove>[] => [
  { type: 'explore', card: region(played) },
  { type: 'collect', sanctuary, ...(taken !== 'any' && { region: taken && region(taken) }) },
];

const onTop = (top: CardId[], all: CardId[]) => [...top, ...all.filter((card) => !top.includes(card))];

export const lesson: Lesson<Faraway> = {
  setup: {
    advanced: false,
    hands: HANDS,
    regionDeck: onTop(CENTRES, cardsInPlay({}).regions).filter((card) => !HANDS.flat().includes(card)),
    sanctuaryDeck: onTop(SANCTUARIES_DRAWN, cardsInPlay({}).sanctuaries),
    reshuffle: null,
  },
  script: [
    [
      round(21, 7),
      round(2, 46),
      round(63, 10, 81),
      round(7, 29),
      round(46, 26, 91),
      round(10, 'any'),
      round(26, 'any', 112),
      round(29, null, 85),
    ].flat(),
    [
      round(45, 16),
      round(42, 18),
      round(34, 13),
      round(16, 9),
      round(18, 1, 83),
      round(13, 'any'),
      round(9, 'any'),
      round(1, null),
    ].flat(),
  ],
};
