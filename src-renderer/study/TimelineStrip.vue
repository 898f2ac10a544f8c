<script setup lang="ts">
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Eye } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { computed, onMounted, useTemplateRef } from 'vue';
import { priceOf } from '@shared/analysis';
import SeatMark from '../components/SeatMark.vue';
import IconButton from '../components/IconButton.vue';
import { isTableKey } from '../composables/keys';
import { useTable } from '../composables/table';
import { t } from '../i18n';
import { useApp } from '../stores/app';
import PriceTag from './PriceTag.vue';
import RatingTag from './RatingTag.vue';
import { useStudy } from './study';
import TimelineTrack from './TimelineTrack.vue';
import { percent, signed, useMoveWords } from './words';

const app = useApp();
const { table, nameOf } = useTable();
const { review, questioned, seek } = useStudy();
const { moveText, turnText } = useMoveWords();
const root = useTemplateRef('root');

const cursor = computed(() => table.value.cursor);
const moves = computed(() => table.value.timeline.moves);
const place = computed(() => t('study.place', { n: cursor.value, all: moves.value.length }));
const next = computed(() => moves.value[cursor.value]);
const nextText = computed(() => (next.value ? t('study.next', { move: turnText(next.value) }) : ''));
const judged = computed(() => review.value?.moves[cursor.value]);
const hasBetter = computed(
  () =>
    judged.value &&
    (judged.value.best.winChance - judged.value.played.winChance >= 0.005 || priceOf(judged.value).amount >= 0.05),
);
const leads = computed(() => review.value?.leads[cursor.value]);

const STEPS = {
  Home: { icon: ChevronFirst, isBack: true, go: () => seek(0) },
  ArrowLeft: { icon: ChevronLeft, isBack: true, go: () => app.call('control', { action: 'back' }) },
  ArrowRight: { icon: ChevronRight, isBack: false, go: () => app.call('control', { action: 'redo' }) },
  End: { icon: ChevronLast, isBack: false, go: () => seek(moves.value.length) },
};

// Before the game's own keys, unless the focus is on the table.
useEventListener(
  'keydown',
  (event) => {
    if (!Object.hasOwn(STEPS, event.key) || !isTableKey(event) || (event.target as Element).closest('main')) return;
    event.preventDefault();
    void STEPS[event.key as keyof typeof STEPS].go();
  },
  { capture: true },
);
onMounted(() => root.value?.querySelector<HTMLElement>('[role=slider]')?.focus());
</script>

<template>
  <section ref="root" class="strip panel" :aria-label="t('study.timeline')">
    <div class="bar">
      <div class="steps" data-repeats>
        <IconButton
          v-for="({ icon, isBack, go }, key) in STEPS"
          :key="key"
          :icon="icon"
          :label="t(`study.step.${key}`)"
          :off="isBack ? !table.canUndo : !table.canRedo"
          @press="go"
        />
      </div>
      <b class="place">{{ place }}</b>
      <span class="move soft" data-test="next-move">{{ nextText }}</span>
      <RatingTag v-if="judged" :rating="judged.played" />
      <span v-if="judged && hasBetter" class="priced soft">
        {{ t('study.lead.priceLabel') }} <PriceTag :price="priceOf(judged)" />
      </span>
      <button
        v-if="judged && hasBetter"
        type="button"
        class="button better"
        :aria-pressed="questioned === cursor"
        @click="questioned = questioned === cursor ? null : cursor"
      >
        <Eye aria-hidden="true" />
        <span class="move">{{ t('study.better', { move: moveText(judged.best.move) }) }}</span>
        <RatingTag :rating="judged.best" />
      </button>
    </div>
    <ul class="legend">
      <li v-for="(_, seat) in table.seats" :key="seat">
        <SeatMark :seat />
        <span class="clip">{{ nameOf(seat) }}</span>
        <b v-if="review?.chances[cursor]">{{ percent(review.chances[cursor]?.[seat] ?? 0) }}</b>
        <b v-if="typeof leads?.[seat] === 'number'" class="lead">{{ signed(leads[seat]) }}</b>
      </li>
    </ul>
    <TimelineTrack :value-text="`${place}. ${nextText}`" />
  </section>
</template>

<style scoped>
.strip {
  display: grid;
  grid-template: 2.6rem minmax(0, 1fr) / 12.4rem minmax(0, 1fr);
  gap: var(--s1) var(--s3);
  padding: var(--s1) var(--s4) var(--s3) var(--s3);
  font-size: calc(1.05 * var(--type));
}

.bar,
.steps {
  display: flex;
  align-items: center;
}

.bar {
  grid-column: span 2;
  gap: var(--s3);
}

.steps {
  width: 9.4rem;
  flex: none;
}

.place {
  flex: none;
  font-variant-numeric: tabular-nums;
}

/* A long move takes a second line. */
.move {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  min-width: 0;
  overflow: hidden;
  line-height: 1.1;
  text-align: left;
  white-space: normal;
}

.better {
  flex: 0 1 auto;
  min-width: 0;
  min-height: 2rem;
  font-weight: 400;
}

.priced {
  flex: none;
  margin-left: auto;
}

.legend {
  display: flex;
  flex-direction: column;
  justify-content: space-around;
  line-height: 1.05;

  li {
    display: flex;
    gap: var(--s2);
    align-items: center;
  }

  .clip {
    flex: 1;
  }

  b {
    flex: none;
    font-variant-numeric: tabular-nums;
  }

  .lead {
    min-width: 2.2rem;
    text-align: right;
  }
}
</style>
