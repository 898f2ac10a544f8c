<script setup lang="ts">
// What to do with a game that is over. That is decided at the big screen.
import { Plus, Repeat, Sparkles } from '@lucide/vue';
import { computed } from 'vue';
import type { SeatEntry } from '@shared/record';
import { variantsOf } from '@shared/variants';
import { useTable } from '../composables/table';
import { isDevice } from '../device/kind';
import { t } from '../i18n';
import RematchButton from '../network/RematchButton.vue';
import { useApp } from '../stores/app';
import { useStudy } from './study';

const app = useApp();
const { table } = useTable();
const { isOpen, startReview } = useStudy();

const summary = (seats: Pick<SeatEntry, 'name' | 'bot'>[], varied: object) =>
  JSON.stringify([seats.map(({ name, bot }) => [name, bot]).sort(), variantsOf(varied).toSorted()]);

/** The latest set-up, if it is for these players and variants. It gives a fresh deal. */
const plan = computed(() => {
  const { game, seats, view, openAs } = table.value;
  const latest = openAs === 'play' && !app.game?.learning && app.settings.plans.find((one) => one.game === game);
  if (!latest || summary(latest.seats, latest.options) !== summary(seats, view)) return null;
  // People stay where they sit now, which may not be where they began.
  const onDevices = app.game?.devices?.seats.map(({ seat }) => seats[seat].name) ?? [];
  return {
    ...latest,
    seats: latest.seats.map((seat) => ({ ...seat, onDevice: onDevices.includes(seat.name) || undefined })),
  };
});
</script>

<template>
  <template v-if="!isDevice">
    <RematchButton v-if="app.game?.network?.rematch && !table.exercise" :status="app.game.network" />
    <button v-else-if="plan" type="button" class="button primary" data-test="again" @click="app.call('newGame', plan)">
      <Repeat aria-hidden="true" />{{ t('table.again') }}
    </button>
    <button v-else-if="!table.exercise" type="button" class="button primary" @click="app.settingUp = true">
      <Plus aria-hidden="true" />{{ t('start.new') }}
    </button>
    <button v-if="!isOpen && table.hasAids" type="button" class="button" data-test="start-review" @click="startReview">
      <Sparkles aria-hidden="true" />{{ t('study.review.title') }}
    </button>
  </template>
</template>
