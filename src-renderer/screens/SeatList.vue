<script setup lang="ts">
import { GripVertical } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import type { GameOffer } from '@shared/ipc';
import { isOurBot, TIMED_LEVEL } from '@shared/ladder';
import { MAX_NAME_LENGTH } from '@shared/names';
import type { PlayerLine } from '@shared/players';
import { botLabel } from '../bot-label';
import OrderButtons from '../components/OrderButtons.vue';
import SeatBadge from '../components/SeatBadge.vue';
import ThinkTime from '../components/ThinkTime.vue';
import { GAME_UIS } from '../games/lookup';
import { t } from '../i18n';
import NameField from '../players/NameField.vue';
import { changePlayer, type SeatDraft } from './seat-draft';

const { offer } = defineProps<{
  offer: GameOffer;
  ordered: boolean;
  hasPieces: boolean;
  players: PlayerLine[] | null;
}>();
const seats = defineModel<SeatDraft[]>({ required: true });
const pieces = computed(() => GAME_UIS[offer.id].pieces);
const list = useTemplateRef('list');
const dragged = ref<number | null>(null);

async function move(from: number, to: number) {
  if (to < 0 || to >= seats.value.length || to === from) return;
  const focused = document.activeElement as HTMLElement | null;
  seats.value = seats.value.toSpliced(from, 1).toSpliced(to, 0, seats.value[from]);
  await nextTick();
  focused?.focus(); // an element loses the focus when it is moved
}

useEventListener('pointermove', ({ clientY }) => {
  if (dragged.value === null || !list.value) return;
  const { top, height } = list.value.getBoundingClientRect();
  const from = seats.value.findIndex(({ key }) => key === dragged.value);
  const to = Math.floor(((clientY - top) / height) * seats.value.length);
  void move(from, Math.max(0, Math.min(seats.value.length - 1, to)));
});
useEventListener('pointerup', () => (dragged.value = null));

/** Whoever had that piece gets this seat's old one. */
function setPiece(seat: SeatDraft, { target }: Event) {
  const piece = (target as HTMLSelectElement).value;
  const owner = seats.value.find((other) => other.piece === piece);
  if (owner) owner.piece = seat.piece;
  seat.piece = piece;
}

/** No bot has so long a name. */
const ON_DEVICE = 'device'.padEnd(MAX_NAME_LENGTH + 1, '.');

function setPlayer(seat: SeatDraft, { target }: Event) {
  const { value } = target as HTMLSelectElement;
  changePlayer(seat, value === ON_DEVICE ? null : value || null, seats.value);
  seat.onDevice = value === ON_DEVICE || undefined;
}
</script>

<template>
  <ol ref="list">
    <li
      v-for="(seat, i) in seats"
      :key="seat.key"
      :class="{ dragged: dragged === seat.key }"
      @keydown.alt.up.prevent="move(i, i - 1)"
      @keydown.alt.down.prevent="move(i, i + 1)"
    >
      <span class="grip soft" data-test="grip" :title="t('setup.drag')" @pointerdown.prevent="dragged = seat.key">
        <GripVertical aria-hidden="true" /><b>{{ ordered ? i + 1 : '?' }}</b>
      </span>
      <template v-if="seat.piece && pieces && hasPieces">
        <component :is="pieces.icon" :piece="seat.piece" />
        <select
          class="field piece"
          :value="seat.piece"
          :aria-label="t('setup.piece', { n: i + 1 })"
          @change="setPiece(seat, $event)"
        >
          <option v-for="piece in offer.pieces" :key="piece" :value="piece">
            {{ t(pieces.names[piece]) }}
          </option>
        </select>
      </template>
      <SeatBadge v-else :seat="i" :bot="seat.bot !== null" />
      <NameField
        v-model="seat.name"
        class="name"
        :label="t('setup.name', { n: i + 1 })"
        :players="seat.bot === null ? players : null"
      />
      <select
        class="field who"
        :value="seat.bot ?? (seat.onDevice ? ON_DEVICE : '')"
        :aria-label="t('setup.player', { n: i + 1 })"
        @change="setPlayer(seat, $event)"
      >
        <option value="">{{ t('seat.person') }}</option>
        <option :value="ON_DEVICE">{{ t('seat.onDevice') }}</option>
        <option
          v-for="bot in offer.bots"
          :key="bot"
          :value="bot"
          :title="isOurBot(bot) ? t(`${offer.id}.levels.${bot}`) : undefined"
        >
          {{ botLabel(bot) }}
        </option>
      </select>
      <ThinkTime
        v-if="seat.bot !== null && (seat.bot === TIMED_LEVEL || !isOurBot(seat.bot))"
        v-model="seat.thinkMs"
        :label="t('setup.time', { n: i + 1 })"
      />
      <OrderButtons :seat="i" :seats="seats.length" @move="move(i, $event)" />
    </li>
  </ol>
</template>

<style scoped>
li {
  display: flex;
  gap: var(--s2);
  align-items: center;
  margin: 0 calc(-1 * var(--s2));
  padding: var(--s1) var(--s2);
  border-radius: var(--radius);

  > span {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
  }
}

ol:has(li:nth-child(7)) li {
  padding-block: 0.05rem;
}

.dragged {
  background: var(--edge);
}

.grip {
  align-self: stretch;
  width: 2.2rem;
  cursor: grab;
  touch-action: none;
}

li > .name {
  flex: 1;
}

.piece {
  width: 10.5rem;
}

.who {
  width: 12.5rem;
}
</style>
