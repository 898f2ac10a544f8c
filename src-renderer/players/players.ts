import { useEventListener } from '@vueuse/core';
import { ref, shallowRef, watch } from 'vue';
import { shorten } from '@shared/names';
import type { Opponent, PlayerLine, Skill } from '@shared/players';
import { botLabel } from '../bot-label';
import { isolated, numberText, t } from '../i18n';
import { useApp } from '../stores/app';

/** Null until main has answered. */
export function usePlayers() {
  const app = useApp();
  const players = shallowRef<PlayerLine[] | null>(null);
  const unread = ref(0);

  async function refresh() {
    const answer = await app.call('players', null);
    if (answer) [players.value, unread.value] = [answer.players, answer.unread];
  }
  watch(() => app.storedChanges, refresh, { immediate: true });
  // Another instance may have played meanwhile.
  useEventListener('focus', refresh);
  return { players, unread, refresh };
}

/** Opens a stored game at its start, with its review, or at the reason for the move with this index. */
export async function openToStudy(id: string, study: 'replay' | 'review' | number): Promise<void> {
  const app = useApp();
  app.wantedStudy = study;
  if ((await app.call('continueGame', { id })) === undefined) app.wantedStudy = null;
}

export function opponentText(opponent: Opponent): string {
  if (opponent.bot !== null) return botLabel(opponent.bot);
  return opponent.name === null ? t('players.removed') : isolated(shorten(opponent.name));
}

export const skillText = ({ mu, sigma }: Skill): string =>
  t('players.skill', { rating: numberText(mu), doubt: numberText(2 * sigma) });
