// Whether a host's deal is plainly not shuffled.
import type { CardId } from '@shared/games/faraway/cards';
import type { FarawaySetup } from '@shared/games/faraway/types';
import { message, type Message } from '@shared/message';

/** A shuffled pile has about two neighbours whose ids are one apart. Half of them is far beyond any chance. */
const isInOrder = (pile: CardId[]): boolean =>
  pile.filter((card, i) => Math.abs(card - pile[i - 1]) === 1).length > pile.length / 2;

/** The hands take a different number of cards in the two variants, so only the rest is compared. */
const RUN = 20;
const sharesRun = (pile: CardId[], other: CardId[]): boolean => `,${other},`.includes(`,${pile.slice(RUN, 2 * RUN)},`);

export function shuffleFault(setup: FarawaySetup, earlier: FarawaySetup[]): Message | null {
  for (const [pile, key] of [
    ['regionDeck', 'drawStack'],
    ['sanctuaryDeck', 'sanctuaryStack'],
  ] as const) {
    if (isInOrder(setup[pile])) return message('check.faraway.unshuffled', { key });
    if (earlier.some((other) => sharesRun(setup[pile], other[pile]))) return message('check.faraway.repeated', { key });
  }
  return null;
}
