<script setup lang="ts">
// Why a cell of the pad holds its number, with the cards that counted.
import { computed } from 'vue';
import { CARDS } from '@shared/games/faraway/cards';
import type { CardScore, ScoreColumn } from '@shared/games/faraway/types';
import { vRoving } from '../../../composables/roving';
import { t } from '../../../i18n';
import TableCard from '../cards/TableCard.vue';
import { reasonFor } from '../sentences';
import { scoresOn, TOTAL_LINE } from './pad-lines';

const { column, line } = defineProps<{ column: ScoreColumn; line: number }>();
const scores = computed(() => scoresOn(column, line));
const sum = computed(() => ({
  regions: column.total - column.sanctuaryFame,
  sanctuaries: column.sanctuaryFame,
  total: column.total,
}));

const helpers = ({ counted }: CardScore) => [...new Set(counted.map(({ card }) => card))];
const litOn = ({ counted }: CardScore, card: number) =>
  counted.filter((seen) => seen.card === card).map(({ symbol }) => symbol);
</script>

<template>
  <div v-roving class="reasons" data-test="reason" :class="{ several: scores.length > 1 }">
    <p v-if="line === TOTAL_LINE">{{ t('faraway.score.sum', sum) }}</p>
    <p v-else-if="scores.length === 0">{{ t('faraway.score.noSanctuaries') }}</p>
    <div v-for="score in scores" :key="score.card" class="reason" :class="{ idle: !CARDS[score.card].quest }">
      <TableCard :id="score.card" class="subject" copy />
      <div>
        <p :class="{ unmet: score.unmet.length > 0 }">{{ reasonFor(score) }}</p>
        <div class="helpers">
          <TableCard v-for="card in helpers(score)" :id="card" :key="card" :lit="litOn(score, card)" copy />
          <TableCard v-for="card in score.sacrifice?.given" :id="card" :key="card" mark="given" copy />
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.reasons {
  display: grid;
  gap: var(--s2);
  padding: var(--s2);
  text-align: left;
}

.reason {
  --card: 4.6rem;
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: var(--s3);
  align-items: center;
}

p {
  font-weight: 600;
}

.unmet {
  color: var(--paper-warn);
}

.helpers {
  --card: 3rem;
  display: flex;
  gap: 0.2rem;
  align-items: center;
}

.several {
  .reason {
    --card: 3.4rem;
  }

  .helpers {
    --card: 2.1rem;
  }
}
</style>
