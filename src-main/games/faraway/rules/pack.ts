import { cardsInPlay, VARIANTS } from '@shared/games/faraway/cards';
import type { FarawaySetup } from '@shared/games/faraway/types';
import { listed } from '@shared/variants';
import { range } from '../../../base/lists';
import { bitsOf, namesOf } from '../../../contract/variants';

export const pack = ({ advanced, variants, hands, regionDeck, sanctuaryDeck, reshuffle }: FarawaySetup): number[] => [
  hands.length,
  Number(advanced) | (bitsOf(variants, VARIANTS) << 1),
  hands[0].length,
  ...hands.flat(),
  ...regionDeck,
  ...sanctuaryDeck,
  ...(reshuffle ?? []),
];

export function unpack([players, bits, handSize, ...cards]: number[]): { players: number; setup: FarawaySetup } {
  const variants = listed(namesOf(bits >> 1, VARIANTS));
  const { regions, sanctuaries } = cardsInPlay(variants);
  const regionDeck = cards.splice(0, regions.length);
  const hands = range(players).map(() => regionDeck.splice(0, handSize));
  const sanctuaryDeck = cards.splice(0, sanctuaries.length);
  const reshuffle = cards.length > 0 ? cards : null;
  return { players, setup: { advanced: bits % 2 === 1, hands, regionDeck, sanctuaryDeck, reshuffle, ...variants } };
}
