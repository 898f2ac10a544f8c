<script setup lang="ts">
import { Undo2 } from '@lucide/vue';
import { computed, nextTick, useTemplateRef, watch } from 'vue';
import { CARDS } from '@shared/games/faraway/cards';
import { useKeys } from '../../../composables/keys';
import { useMotion } from '../../../composables/motion';
import { useTable } from '../../../composables/table';
import { t } from '../../../i18n';
import { hideZoom } from '../cards/zoom';
import ActionBox from './ActionBox.vue';
import { provideDraft } from './draft';
import { useLargeSeat } from './large-seat';
import PlayerArea, { type AreaSize } from './PlayerArea.vue';
import SupplyColumn from './SupplyColumn.vue';

const STRIP_SIZES: AreaSize[] = ['single', 'roomy', 'medium', 'dense', 'dense'];

const { table, acting } = useTable('faraway');
const draft = provideDraft();
const root = useTemplateRef('root');
const action = useTemplateRef('action');

const { large, enlarged, isTurning } = useLargeSeat();
const strips = computed(() => table.value.seats.map((_, seat) => seat).filter((seat) => seat !== large.value));

// Neither the zoom nor the focus may stay on a card that was just chosen.
watch(
  () => table.value.revision,
  () => {
    hideZoom();
    const focused = document.activeElement as HTMLElement | null;
    if (focused?.matches('button[data-piece]')) focused.blur();
  },
);

useMotion(
  root,
  () => `${table.value.revision} ${large.value}`,
  (piece) => {
    const card = Number(piece);
    if (CARDS[card].sanctuary) return 'sanctuaries';
    const { regionDeck, centre } = table.value.view;
    return regionDeck.includes(card) || centre.includes(card) ? 'regions' : null;
  },
);

function pickByKey(card: number | undefined): boolean {
  if (card === undefined) return false;
  enlarged.value = null;
  if (table.value.view.phase === 'explore') draft.choose(card);
  else {
    draft.pick(card);
    void nextTick(() => action.value?.focus());
  }
  return true;
}

useKeys((key, { target }) => {
  if (key === 'escape') enlarged.value = null;
  if (acting.value === null) return false;
  const { phase, players, centre, offer } = table.value.view;
  if (/^[1-9]$/.test(key))
    return pickByKey((phase === 'collect' ? centre : players[acting.value].hand)[Number(key) - 1]);
  if (key === 's')
    return pickByKey(offer[(offer.findIndex((card) => draft.picked.value.includes(card)) + 1) % offer.length]);
  // A secret picked with the mouse ends on the button, so that the pointer leaves the card.
  const isFree = !(target as Element).matches('button:not(.picked)');
  return key === 'enter' && isFree && !draft.isSecret.value && Boolean(draft.confirm());
});
</script>

<template>
  <div ref="root" class="play" :aria-busy="isTurning">
    <div class="players">
      <div class="stage">
        <PlayerArea :key="large" :seat="large" size="large" />
        <div class="corner">
          <button v-if="enlarged !== null && enlarged !== acting" type="button" class="button" @click="enlarged = null">
            <Undo2 aria-hidden="true" />{{ t('faraway.table.backToMover') }}
          </button>
          <ActionBox v-else-if="acting !== null" ref="action" />
        </div>
      </div>
      <PlayerArea
        v-for="seat in strips"
        :key="seat"
        :seat="seat"
        :size="STRIP_SIZES[strips.length - 1]"
        @enlarge="enlarged = seat"
      />
    </div>
    <SupplyColumn />
  </div>
</template>

<style scoped>
.play {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 62.2rem) 21rem;
  gap: 0.65rem;
  justify-content: center;
}

.players {
  display: flex;
  flex-direction: column;
  gap: 0.3rem;
}

.stage {
  position: relative;
  flex: 1;
  max-height: 27rem;
  margin-bottom: 0.2rem;
  container-type: size;
}

.corner {
  position: absolute;
  right: var(--s3);
  bottom: 0.9rem;
  display: grid;
  width: 10.4rem;
}
</style>
