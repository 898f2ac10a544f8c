import { inject, type InjectionKey } from 'vue';
import type { Amount, Rating } from '@shared/analysis';
import type { AnyMove } from '@shared/game';
import type { TimelineMove } from '@shared/study';
import { useTable } from '../composables/table';
import { localeTag, t } from '../i18n';

interface MoveWords<Move extends AnyMove = AnyMove> {
  /** The game's own words for a move, such as "play 34". */
  moveText(move: Move): string;
}

export const MOVE_WORDS: InjectionKey<MoveWords> = Symbol('move words');

export const percent = (chance: number): string => chance.toLocaleString(localeTag(), { style: 'percent' });

const SMALL_COUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** A share as so many times in so many: exactly where small numbers allow it, and else in a hundred. */
export function oddsOf(share: number): [times: number, of: number] {
  const of = SMALL_COUNTS.find((count) => Math.abs(share * count - Math.round(share * count)) < 1e-6) ?? 100;
  return [Math.round(share * of), of];
}

/** Leads and prices, in the game's own measure. An estimate is marked as one. */
export function useAmounts() {
  const { table } = useTable();
  function amountText({ amount, isExact }: Amount, signDisplay: 'auto' | 'exceptZero' = 'auto'): string {
    const rounded = Math.round(10 * amount) / 10 + 0;
    const number = rounded.toLocaleString(localeTag(), { signDisplay }).replace('-', '−');
    const text = t(`${table.value.game}.amount`, { n: Math.abs(rounded), amount: number });
    return isExact ? text : t('study.lead.about', { amount: text });
  }
  return {
    amountText,
    leadText: ({ lead, isLeadForced }: Pick<Rating, 'lead' | 'isLeadForced'>) =>
      amountText({ amount: lead, isExact: isLeadForced }, 'exceptZero'),
    priceText: ({ amount, isExact }: Amount) => amountText({ amount: -amount, isExact }),
  };
}

export const signed = (lead: number): string =>
  lead
    .toLocaleString(localeTag(), { signDisplay: 'exceptZero', maximumFractionDigits: Math.abs(lead) < 10 ? 1 : 0 })
    .replace('-', '−');

export function useMoveWords() {
  const { nameOf } = useTable();
  const { moveText } = inject(MOVE_WORDS) as MoveWords;
  const turnText = ({ seat, move }: Pick<TimelineMove, 'seat' | 'move'>) =>
    t('study.turn', { name: nameOf(seat), move: move ? moveText(move) : t('study.secretMove') });
  return { moveText, turnText };
}
