// Sums up how many games that go on from one move have ended for its player.
import type { Seat } from '@shared/game';
import { CARDS, type CardId } from '@shared/games/faraway/cards';
import type { Tableau } from '@shared/games/faraway/types';
import { sum } from '../../../base/lists';
import { scoreTableau } from '../rules/scoring';

/** One game, played to its end. */
export interface Ending {
  /** By seat. `hand` has the cards that were never laid, and `drawn` counts the sanctuaries drawn after the move. */
  players: (Tableau & { hand: readonly CardId[]; fame: number; drawn: number })[];
}

/** Means over all the games, with 0 for those in which the card is not on the table. */
export interface Line {
  laid: number;
  /** How often it is laid and has its needs. */
  met: number;
  fame: number;
  /** Its fame if it needed nothing. */
  promise: number;
}

const NO_LINE: Line = { laid: 0, met: 0, fame: 0, promise: 0 };

export const meanOf = <T>(items: readonly T[], measure: (item: T) => number): number =>
  sum(items.map(measure)) / items.length;

export class Ledger {
  private readonly lines = new Map<CardId, Line>();

  constructor(rows: Tableau[]) {
    const share = 1 / rows.length;
    for (const { regions, sanctuaries } of rows.map(scoreTableau)) {
      for (const { card, fame, times, unmet } of [...regions, ...sanctuaries]) {
        const line = this.lines.get(card) ?? { ...NO_LINE };
        line.laid += share;
        line.met += share * Number(unmet.length === 0);
        line.fame += share * fame;
        line.promise += share * (unmet.length === 0 ? fame : times * (CARDS[card].quest?.fame ?? 0));
        this.lines.set(card, line);
      }
    }
  }

  get cards(): CardId[] {
    return [...this.lines.keys()];
  }

  get total(): number {
    return this.of(...this.cards).fame;
  }

  /** Of all these cards together. */
  of(...cards: CardId[]): Line {
    const all = (key: keyof Line) => sum(cards.map((card) => (this.lines.get(card) ?? NO_LINE)[key]));
    return { laid: all('laid'), met: all('met'), fame: all('fame'), promise: all('promise') };
  }
}

/** How often a seat came to have a card. */
export const shareWith = (endings: Ending[], seat: Seat, card: CardId): number =>
  meanOf(endings, ({ players }) => {
    const { regions, sanctuaries, hand } = players[seat];
    return Number([regions, sanctuaries, hand].some((cards) => cards.includes(card)));
  });
