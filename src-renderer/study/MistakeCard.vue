<script setup lang="ts">
// The better move and the reason stay hidden until they are asked for, so that one can try again first.
import { CircleHelp, Play, RotateCcw } from '@lucide/vue';
import { priceOf, type MoveReview, type Reason } from '@shared/analysis';
import { ideaWords } from '@shared/habits';
import { message } from '@shared/message';
import SeatMark from '../components/SeatMark.vue';
import { useTable } from '../composables/table';
import { localized, t } from '../i18n';
import { useApp } from '../stores/app';
import PriceTag from './PriceTag.vue';
import { useStudy } from './study';
import { useMoveWords } from './words';

defineProps<{ index: number; review: MoveReview }>();
const app = useApp();
const { questioned, question } = useStudy();
const { moveText, turnText } = useMoveWords();
const { table } = useTable();

const nameOfIdea = ({ idea, isDeep }: Reason) =>
  isDeep ? message('coach.deep') : ideaWords(table.value.game, idea, 'name');
</script>

<template>
  <li :class="{ current: questioned === index }" :style="{ '--seat': `var(--seat-${review.seat})` }">
    <button type="button" class="costly" :aria-expanded="questioned === index" @click="question(index)">
      <span class="line">
        <b class="number">{{ t('study.move', { n: index + 1 }) }}</b>
        <PriceTag :price="priceOf(review)" />
      </span>
      <span class="soft"
        ><SeatMark :seat="review.seat" /> {{ turnText({ seat: review.seat, move: review.played.move }) }}</span
      >
      <span class="tags">
        <span v-if="review.reason" class="idea">{{ localized(nameOfIdea(review.reason)) }}</span>
        <span v-if="review.gaveUpWin" class="gave-up">{{ t('study.review.gaveUp') }}</span>
      </span>
      <template v-if="questioned === index">
        <b>{{ t('study.better', { move: moveText(review.best.move) }) }}</b>
        <span v-if="review.reason" class="why">{{ localized(review.reason.why) }}</span>
      </template>
    </button>
    <div class="ways">
      <button
        type="button"
        class="button"
        data-test="try-again"
        @click="app.call('startExercise', { index, way: 'try' })"
      >
        <RotateCcw aria-hidden="true" />{{ t('study.exercise.try') }}
      </button>
      <button
        v-if="questioned === index"
        type="button"
        class="button"
        data-test="show-me"
        @click="app.call('startExercise', { index, way: 'show' })"
      >
        <Play aria-hidden="true" />{{ t('study.exercise.show') }}
      </button>
      <button v-else type="button" class="button" data-test="why" @click="question(index)">
        <CircleHelp aria-hidden="true" />{{ t('study.exercise.reveal') }}
      </button>
    </div>
  </li>
</template>

<style scoped>
li {
  display: grid;
  border-radius: var(--s2);
  background: var(--well);
  box-shadow: inset 0.22rem 0 var(--seat);

  &:hover,
  &.current {
    background: var(--panel-high);
  }
}

.costly {
  display: grid;
  padding: 0.35rem var(--s2) 0.3rem var(--s3);
  border-radius: inherit;
  outline-offset: -0.16rem;
  line-height: 1.25;
  text-align: left;
}

.number {
  flex: 1 0 auto;
}

.tags {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--s2);
  font-size: calc(0.9 * var(--type));
}

.idea {
  color: var(--advice);
}

.gave-up {
  color: var(--warn);
}

.why {
  margin-top: var(--s1);
}

.ways {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--s2);
  margin: 0 var(--s2) var(--s2) var(--s3);

  .button {
    min-height: 1.9rem;
    padding: 0 var(--s1);
    background: var(--edge);
    font-size: calc(0.95 * var(--type));
  }
}
</style>
