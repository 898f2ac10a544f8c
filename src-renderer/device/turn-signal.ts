// Calls a device's owner to their turn: it chimes and buzzes, and its tab says so.
import { useEventListener } from '@vueuse/core';
import { computed, watch, watchEffect } from 'vue';
import { t } from '../i18n';
import { playSound } from '../sound';
import { playNotes } from '../sound/synth';
import { useApp } from '../stores/app';

const BUZZ_MS = [120, 80, 120];

export function useTurnSignal(): void {
  const app = useApp();
  const turn = computed(() => app.game?.table.activity === 'person' && app.game.table.revision);
  let wasTouched = false;

  // A browser lets a page sound and buzz only after a touch, and Safari only if the sound has begun in one.
  useEventListener('click', () => ((wasTouched = true), playNotes([], 0)), { once: true });
  watch(turn, () => {
    if (!turn.value || !wasTouched) return;
    playSound('turn');
    navigator.vibrate?.(BUZZ_MS);
  });
  watchEffect(() => (document.title = turn.value ? t('device.yourTurn') : 'Spieltisch'));
}
