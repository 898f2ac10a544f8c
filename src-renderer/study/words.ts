import { inject, type InjectionKey } from 'vue';
import type { AnyMove } from '@shared/game';
import type { TimelineMove } from '@shared/study';
import { useTable } from '../composables/table';
import { localeTag, t } from '../i18n';

/** The game's own words for a move, such as "play 34". */
export const MOVE_TEXT: InjectionKey<(move: AnyMove) => string> = Symbol('move text');

export const percent = (chance: number): string => chance.toLocaleString(localeTag(), { style: 'percent' });

export function useMoveWords() {
  const { nameOf } = useTable();
  const moveText = inject(MOVE_TEXT) as (move: AnyMove) => string;
  const turnText = ({ seat, move }: Pick<TimelineMove, 'seat' | 'move'>) =>
    `${nameOf(seat)}: ${move ? moveText(move) : t('study.secretMove')}`;
  return { moveText, turnText };
}
