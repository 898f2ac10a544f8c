// The line that says who must do what.
import { computed } from 'vue';
import type { Seat } from '@shared/game';
import type { Ending } from '@shared/record';
import { cutBy } from '@shared/table';
import { isDevice } from '../device/kind';
import { listOf, t } from '../i18n';
import { useApp } from '../stores/app';
import { useTable } from './table';

/** The last move, while the next turn waits for it to be shown. */
export type Showing = { seat: Seat; text: string } | null | undefined;

/** `prompt` is the game's own sentence, for a person's turn and for the end. */
export function useStatus(prompt: () => string, showing: () => Showing) {
  const app = useApp();
  const { table, isTracked, nameOf } = useTable();
  /** Somebody at this table has run out of time, or has resigned. */
  const isCutShort = computed(() => {
    const { ending, match } = table.value;
    return !match && ending !== null && cutBy(ending, false) !== null;
  });

  function endingText({ reason, seat }: Ending): string {
    const ending = t(`ending.${reason}`);
    if (typeof seat !== 'number') return reason === 'illegal-move' ? t('status.disputed') : ending;
    const name = nameOf(seat);
    if (!isCutShort.value) return t('causedBy', { ending, name });
    return t(reason === 'timeout' ? 'status.outOfTime' : 'resign.done', { name });
  }

  /** Where the game waits for another computer or device, and not for a player's thoughts. */
  function hitchText(): string | null {
    const { activity, toMove, choosing } = table.value;
    const { network, devices } = app.game ?? {};
    if (network && isTracked.value) {
      const { isReconnecting, awaited, away } = network;
      if (isReconnecting) return t('status.reconnecting');
      if (awaited !== null && away.includes(awaited)) return t('status.away', { name: nameOf(awaited) });
    }
    const absent = devices?.seats.find(({ seat, isConnected }) => !isConnected && [toMove, ...choosing].includes(seat));
    return absent && activity === 'remote' ? t('status.deviceAway', { name: nameOf(absent.seat) }) : null;
  }

  function turnText(): string {
    const { activity, toMove, choosing, seats, exercise, isCovered } = table.value;
    const name = nameOf(toMove ?? 0);
    if (exercise && activity === 'replay') return t('study.exercise.status');
    if (isCovered) return t('table.handOver', { name });
    if (toMove === null || activity === 'person' || activity === 'finished') return prompt();
    if (activity === 'halted') return t('status.halted');
    if (activity === 'paused' && isDevice) return t('status.pausedByHost');
    if (activity === 'paused' && seats[toMove].bot === null) return t('status.clockPaused', { name });
    if (activity !== 'paused' && choosing.length > 0)
      return t('status.choosing', { names: listOf(choosing.map(nameOf)), n: choosing.length });
    return t(`status.${activity}`, { name });
  }

  const status = computed(() => {
    const { ending, left, canRedo } = table.value;
    const shown = showing();
    if (shown) return shown.text;
    if (ending) return endingText(ending);
    return left && !canRedo ? t(`left.${left}`) : (hitchText() ?? turnText());
  });
  const mover = computed(() => {
    const { activity, toMove, choosing } = table.value;
    const isNobody = activity === 'finished' || (activity !== 'person' && choosing.length > 0);
    return showing()?.seat ?? (isNobody ? null : toMove);
  });

  return { status, mover, isCutShort };
}
