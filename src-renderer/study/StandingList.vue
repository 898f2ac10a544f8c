<script setup lang="ts">
// Each player's total and accuracy, their luck, and their best find.
import type { Split, Standing } from '@shared/analysis';
import type { Seat } from '@shared/game';
import { splitWords } from '@shared/luck';
import { message } from '@shared/message';
import SeatMark from '../components/SeatMark.vue';
import { useTable } from '../composables/table';
import { localized, t } from '../i18n';
import { useStudy } from './study';
import { percent, useAmounts } from './words';

defineProps<{ standings: Standing[] }>();
const { table, people, nameOf } = useTable();
const { question } = useStudy();
const { amountText } = useAmounts();

function splitText(split: Split, seat: Seat): string {
  const { game, seats } = table.value;
  return localized(splitWords(split, nameOf(seat), seats.length, (n) => message(`${game}.amount`, { n, amount: n })));
}
</script>

<template>
  <ul data-test="standings">
    <li
      v-for="({ lost, accuracy, split, bestFind }, seat) in standings"
      :key="seat"
      :style="{ '--seat': `var(--seat-${seat})` }"
    >
      <span class="line">
        <span class="clip"><SeatMark :seat /> {{ nameOf(seat) }}</span>
        <b v-if="lost">{{ amountText(lost) }}</b>
        <span v-else class="soft">{{ t('study.review.unreviewed') }}</span>
      </span>
      <span v-if="accuracy !== null" class="note" :title="t('coach.aboutAccuracy')">
        {{ t('coach.accuracyOf', { accuracy: percent(accuracy) }) }}
      </span>
      <p v-if="split && (people.includes(seat) || people.length === 0)" class="note" data-test="split">
        {{ splitText(split, seat) }}
      </p>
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

.note {
  font-size: calc(0.95 * var(--type));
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
