<script setup lang="ts">
// The centre, and behind it those of the coming rounds.
import { computed, useTemplateRef } from 'vue';
import { useRemSize } from '../../../composables/rem-size';
import { useTable } from '../../../composables/table';
import { t } from '../../../i18n';
import { CARD_GAP, fitComing, GAP } from './arrangement';
import CardGroup from './CardGroup.vue';

const CENTRE_GAP = 0.45;

const { table } = useTable('faraway');
const view = computed(() => table.value.view);
const size = useRemSize(useTemplateRef('lane'));
const coming = computed(() =>
  table.value.details.upcoming.flatMap(({ round, cards }) => (round === null ? [] : { round, cards })),
);

const layout = computed(() => {
  if (!size.value) return null;
  const { width, height } = size.value;
  const cards = view.value.players.length + 1;
  const centre = Math.min(height, 8, width / cards - CENTRE_GAP);
  const centreWidth = cards * (centre + CENTRE_GAP);
  return {
    centre,
    centreWidth,
    ...fitComing({ ...size.value, width: width - centreWidth }, coming.value.length, cards, 0.85 * centre),
  };
});
</script>

<template>
  <div ref="lane" class="lane">
    <template v-if="layout">
      <CardGroup
        class="centre"
        :style="{ '--card': `${layout.centre}rem`, '--gap': `${CENTRE_GAP}rem`, width: `${layout.centreWidth}rem` }"
        :label="t('faraway.table.centre')"
        :cards="view.centre"
        numbered
      >
        <p v-if="view.centre.length === 0" class="soft">
          {{ t(view.phase === 'keep' ? 'faraway.table.centreLater' : 'faraway.table.noCentre') }}
        </p>
      </CardGroup>
      <div class="coming" :style="{ '--card': `${layout.card}rem`, '--gap': `${CARD_GAP}rem`, rowGap: `${GAP}rem` }">
        <div v-for="{ round, cards } in coming.slice(0, layout.count)" :key="round" class="round" :data-round="round">
          <span class="label" aria-hidden="true">{{ t('faraway.deck.round', { n: round }) }}</span>
          <CardGroup :label="t('faraway.deck.round', { n: round })" :cards />
        </div>
      </div>
    </template>
  </div>
</template>

<style scoped>
.lane,
.coming,
.round {
  display: flex;
  align-items: center;
}

.lane {
  contain: size;
}

.coming {
  flex: 1;
  flex-wrap: wrap;
}

.label {
  width: 2.2rem;
  padding-right: 0.9rem;
  color: var(--ink-soft);
  font: 600 min(0.8 * var(--type), var(--card) * 0.25) / 1.3rem var(--text);
  text-align: center;
  white-space: nowrap;
  rotate: 180deg;
  writing-mode: vertical-rl;
}
</style>
