import { inject, type InjectionKey } from 'vue';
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

export function useMoveWords() {
  const { nameOf } = useTable();
  const { moveText } = inject(MOVE_WORDS) as MoveWords;
  const turnText = ({ seat, move }: Pick<TimelineMove, 'seat' | 'move'>) =>
    t('study.turn', { name: nameOf(seat), move: move ? moveText(move) : t('study.secretMove') });
  return { moveText, turnText };
}
