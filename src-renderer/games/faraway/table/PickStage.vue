<script setup lang="ts">
// What must be picked now: a hand, or else the centre and the sanctuaries that are drawn.
import type { Seat } from '@shared/game';
import type { CardId } from '@shared/games/faraway/cards';
import { useTable } from '../../../composables/table';
import { t } from '../../../i18n';
import CardGroup from './CardGroup.vue';
import HandCards from './HandCards.vue';
import { PART_GAP, STAGE_GAP, type Middle } from './middle';

defineProps<{ seat: Seat | null; middle: Middle; taken: readonly CardId[] }>();
const { table } = useTable('faraway');
</script>

<template>
  <div
    class="picks"
    :class="[middle.shape, { moving: seat !== null && seat === table.toMove }]"
    :style="{
      '--card': `${middle.card}rem`,
      '--gap': `${STAGE_GAP}rem`,
      gap: `${STAGE_GAP}rem ${STAGE_GAP + PART_GAP}rem`,
      width: `${middle.stageWidth}rem`,
    }"
  >
    <HandCards v-if="seat !== null" :seat :taken />
    <template v-else>
      <CardGroup
        v-if="table.view.centre.length > 0"
        class="centre"
        :label="t('faraway.table.centre')"
        :cards="table.view.centre"
        numbered
      />
      <CardGroup
        v-if="table.view.offer.length > 0"
        class="offer"
        :label="t('faraway.table.drawn')"
        :cards="table.view.offer"
        sanctuaries
      />
    </template>
  </div>
</template>

<style scoped>
.picks {
  display: flex;
  align-items: center;
}

.stacked {
  flex-direction: column;
  align-items: start;
  justify-content: center;
}
</style>
