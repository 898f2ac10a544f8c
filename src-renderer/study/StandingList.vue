<script setup lang="ts">
// Each player's total, and their best find.
import type { Standing } from '@shared/analysis';
import { useTable } from '../composables/table';
import { t } from '../i18n';
import { useStudy } from './study';
import { useAmounts } from './words';

defineProps<{ standings: Standing[] }>();
const { nameOf } = useTable();
const { question } = useStudy();
const { amountText } = useAmounts();
</script>

<template>
  <ul data-test="standings">
    <li v-for="({ lost, bestFind }, seat) in standings" :key="seat" :style="{ '--seat': `var(--seat-${seat})` }">
      <span class="line">
        <span class="clip">{{ nameOf(seat) }}</span>
        <b v-if="lost">{{ amountText(lost) }}</b>
        <span v-else class="soft">{{ t('study.review.unreviewed') }}</span>
      </span>
      <button v-if="bestFind" type="button" class="soft" @click="question(bestFind.index)">
        {{ t('study.review.bestFind', { n: bestFind.index + 1, amount: amountText(bestFind) }) }}
      </button>
    </li>
  </ul>
</template>

<style scoped>
ul,
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}

ul {
  gap: var(--s1);
}

li {
  padding: 0 var(--s2) 0 var(--s3);
  box-shadow: inset 0.22rem 0 var(--seat);
  line-height: 1.25;
}

b {
  flex: none;
}

button {
  min-height: 1.6rem;
  outline-offset: -0.1rem;
  font-size: calc(0.9 * var(--type));
  text-align: left;

  &:hover {
    color: var(--ink);
    text-decoration: underline;
  }
}
</style>
