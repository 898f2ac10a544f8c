<script setup lang="ts">
// The timeline below the table, and the review, the variations and the deal beside it.
import { ArrowLeftRight, Copy, Repeat, RotateCcw } from '@lucide/vue';
import { useTable } from '../composables/table';
import { t } from '../i18n';
import ExercisePanel from './ExercisePanel.vue';
import LineList from './LineList.vue';
import ReviewSection from './ReviewSection.vue';
import TimelineStrip from './TimelineStrip.vue';

const { table, question } = useTable();
</script>

<template>
  <TimelineStrip v-if="!table.exercise || table.exercise.stage.is === 'showing'" class="below" />
  <aside v-if="table.exercise" :aria-label="t('study.title')">
    <ExercisePanel :exercise="table.exercise" />
  </aside>
  <aside v-else :aria-label="t('study.title')">
    <ReviewSection />
    <LineList v-if="table.timeline.canVary" />
    <section class="panel deal">
      <h2 class="caption">{{ t('study.deal.title') }}</h2>
      <button
        v-if="table.timeline.canRetry"
        type="button"
        class="button quiet"
        :aria-disabled="!table.canRedo"
        @click="table.canRedo && question.call('retry', { cursor: table.cursor })"
      >
        <RotateCcw aria-hidden="true" />{{ t('study.deal.retry') }}
      </button>
      <button type="button" class="button quiet" @click="question.call('playAgain', { swapped: false })">
        <Repeat aria-hidden="true" />{{ t('study.deal.again') }}
      </button>
      <button type="button" class="button quiet" @click="question.call('playAgain', { swapped: true })">
        <ArrowLeftRight aria-hidden="true" />{{ t('study.deal.swapped') }}
      </button>
      <button type="button" class="button quiet" @click="question.call('copyDealCode', {})">
        <Copy aria-hidden="true" />{{ t('study.deal.copy') }}
      </button>
    </section>
  </aside>
</template>

<style scoped>
.below {
  grid-area: 3 / 1;
  margin-top: 0.65rem;
}

aside {
  display: flex;
  flex-direction: column;
  grid-area: 2 / 2 / 4;
  gap: var(--s2);
  min-height: 0;
  margin-left: 0.65rem;
  font-size: calc(1.05 * var(--type));

  > * {
    padding: var(--s3);
  }
}

.deal {
  display: grid;
  padding-bottom: var(--s2);

  .button {
    justify-content: start;
    min-height: 2rem;
    margin: 0 calc(-1 * var(--s2));
    padding: 0 var(--s2);
    font-weight: 400;
  }
}
</style>
