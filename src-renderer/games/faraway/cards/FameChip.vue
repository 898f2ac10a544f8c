<script setup lang="ts">
// How a card's quest stands. Needs that are met are ticked off on the card, so those that are left are missing.
import { computed } from 'vue';
import { CARDS } from '@shared/games/faraway/cards';
import type { CardScore } from '@shared/games/faraway/types';
import { t } from '../../../i18n';
import { HEIGHT, needSpots, widthOf } from '../art/layout';

const { score } = defineProps<{ score: CardScore; showsFame: boolean }>();
const card = computed(() => CARDS[score.card]);
const missing = computed(() => score.unmet.reduce((sum, { needed, seen }) => sum + needed - seen, 0));
const met = computed(() =>
  needSpots(card.value).filter(({ symbol }, i, all) => {
    const before = all.slice(0, i).filter((spot) => spot.symbol === symbol).length;
    return before < (score.unmet.find((short) => short.symbol === symbol)?.seen ?? Infinity);
  }),
);
</script>

<template>
  <svg v-if="met.length > 0" class="ticks" :viewBox="`0 0 ${widthOf(card)} ${HEIGHT}`" aria-hidden="true">
    <g v-for="{ x, y } in met" :key="x" :transform="`translate(${x} ${y})`" data-test="met">
      <circle r="9" />
      <path d="M-4.5 0l3 3.5 6-7" />
    </g>
  </svg>
  <span v-if="missing > 0" class="chip unmet" data-test="unmet" aria-hidden="true">{{
    t('faraway.table.lacks', { n: missing })
  }}</span>
  <span v-else-if="showsFame" class="chip" aria-hidden="true">+{{ score.fame }}</span>
</template>

<style scoped>
/* The colours are the card's, in either theme. */
.ticks {
  position: absolute;
  inset: 0;

  circle {
    fill: #17602f;
    fill-opacity: 0.82;
  }

  path {
    fill: none;
    stroke: #fff;
    stroke-width: 2.6;
    stroke-linecap: round;
  }
}

/* On the left, where a card has only scenery. */
.chip {
  position: absolute;
  top: 33%;
  left: 3%;
  padding: 0 0.3em;
  border: 0.07rem solid #fff;
  border-radius: 1em;
  background: #17602f;
  color: #fff;
  font-size: min(var(--card) * 0.1 + 0.25rem, var(--card) * 0.19);
  font-weight: 600;
  line-height: 1.1;
  white-space: nowrap;
}

.unmet {
  background: #a3190f;
}
</style>
