import { REGION_COUNT, SANCTUARY_COUNT } from '@shared/games/faraway/cards';
import type { FarawaySetup } from '@shared/games/faraway/types';
import { range } from '../../../base/lists';

export const pack = ({ advanced, hands, regionDeck, sanctuaryDeck, reshuffle }: FarawaySetup): number[] => [
  hands.length,
  Number(advanced),
  hands[0].length,
  ...hands.flat(),
  ...regionDeck,
  ...sanctuaryDeck,
  ...(reshuffle ?? []),
];

export function unpack([players, advanced, handSize, ...cards]: number[]): { players: number; setup: FarawaySetup } {
  const regionDeck = cards.splice(0, REGION_COUNT);
  const hands = range(players).map(() => regionDeck.splice(0, handSize));
  const sanctuaryDeck = cards.splice(0, SANCTUARY_COUNT);
  const reshuffle = cards.length > 0 ? cards : null;
  return { players, setup: { advanced: advanced === 1, hands, regionDeck, sanctuaryDeck, reshuffle } };
}
