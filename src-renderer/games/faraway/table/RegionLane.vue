<script setup lang="ts">
// The centres of the coming rounds. While a hand is on the stage, the present one comes first.
import { computed } from 'vue';
import type { Size } from '../../../composables/rem-size';
import { useTable } from '../../../composables/table';
import { t } from '../../../i18n';
import { CARD_GAP, fitComing, GAP, ROUND_LABEL } from './arrangement';
import CardGroup from './CardGroup.vue';

const CENTRE_GAP = 0.35;
/** In pixels, so that a larger window has more room for the coming centres. */
const BESIDE_COMING = 85;

const { size, largest, hasCentre } = defineProps<{ size: Size; largest: number; hasCentre: boolean }>();
const { table } = useTable('faraway');
const view = computed(() => table.value.view);
const coming = computed(() =>
  table.value.details.upcoming.flatMap(({ round, cards }) => (round === null ? [] : { round, cards })),
);

const layout = computed(() => {
  const { width, height } = size;
  const cards = view.value.players.length + 1;
  const most = Math.min(height, largest, coming.value.length > 0 ? BESIDE_COMING / size.pixels : Infinity);
  const centre = Math.min(most, (width - ROUND_LABEL) / cards - CENTRE_GAP);
  const centreWidth = hasCentre ? cards * (centre + CENTRE_GAP) : 0;
  const rest = { ...size, width: width - (hasCentre ? centreWidth + ROUND_LABEL : 0) };
  return { centre, centreWidth, ...fitComing(rest, coming.value.length, cards, hasCentre ? 0.9 * centre : most) };
});
</script>

<template>
  <div class="lane">
    <p v-if="view.centre.length === 0" class="soft" :style="{ maxWidth: `${layout.centreWidth || size.width}rem` }">
      {{ t(view.phase === 'keep' ? 'faraway.table.centreLater' : 'faraway.table.noCentre') }}
    </p>
    <div v-else-if="hasCentre" class="round" :style="{ '--card': `${layout.centre}rem`, '--gap': `${CENTRE_GAP}rem` }">
      <span class="label" aria-hidden="true">{{ t('faraway.table.centre') }}</span>
      <CardGroup
        class="centre"
        :style="{ width: `${layout.centreWidth}rem` }"
        :label="t('faraway.table.centre')"
        :cards="view.centre"
      />
    </div>
    <div class="coming" :style="{ '--card': `${layout.card}rem`, '--gap': `${CARD_GAP}rem`, rowGap: `${GAP}rem` }">
      <div v-for="{ round, cards } in coming.slice(0, layout.count)" :key="round" class="round" :data-round="round">
        <span class="label" aria-hidden="true">{{ t('faraway.deck.round', { n: round }) }}</span>
        <CardGroup :label="t('faraway.deck.round', { n: round })" :cards />
      </div>
    </div>
  </div>
</template>

<style scoped>
.lane,
.coming,
.round {
  display: flex;
  align-items: center;
}

.coming {
  flex: 1;
  flex-wrap: wrap;
}

.label {
  width: 1.7rem;
  padding-right: 0.4rem;
  color: var(--ink-soft);
  font: 600 min(0.8 * var(--type), var(--card) * 0.25) / 1.3rem var(--text);
  text-align: center;
  white-space: nowrap;
  rotate: 180deg;
  writing-mode: vertical-rl;
}
</style>
