import { nextTick } from 'vue';
import type { CardId } from '@shared/games/faraway/cards';
import { inSight } from '@shared/games/faraway/types';
import { useKeys } from '../../../composables/keys';
import { useTable } from '../../../composables/table';
import type { Draft } from './draft';

/** The keys with which a move is made. */
export function useTableKeys(draft: Draft): void {
  const { table, acting } = useTable('faraway');

  function pickByKey(card: CardId | null | undefined, { mayEndTurn }: { mayEndTurn: boolean }): boolean {
    if (card === undefined || card === null) return false;
    if (table.value.view.phase === 'explore' && !draft.pencil.isOpen.value) draft.choose(card);
    else {
      draft.pick(card, mayEndTurn);
      void nextTick(() => document.querySelector<HTMLElement>('[data-test=confirm]')?.focus({ preventScroll: true }));
    }
    return true;
  }

  useKeys((key, { target }) => {
    if (acting.value === null) return false;
    const { phase, players, centre, offer } = table.value.view;
    if (/^[1-9]$/.test(key)) {
      return pickByKey((phase === 'collect' ? centre : players[acting.value].hand)[Number(key) - 1], {
        mayEndTurn: true,
      });
    }
    if (key === 's') {
      const next = (inSight(offer).findIndex((card) => draft.picked.value.includes(card)) + 1) % offer.length;
      return pickByKey(offer[next], { mayEndTurn: false });
    }
    // A secret picked with the mouse ends on the button, so that the pointer leaves the card.
    const isFree = !(target as Element).matches('button:not(.picked)');
    return key === 'enter' && isFree && !draft.isSecret.value && Boolean(draft.confirm());
  });
}
