<script setup lang="ts">
// Beside the table of an exercise: the task and the verdict on an attempt, or the better line and its controls.
import { ArrowLeft, FastForward, GitBranch, Pause, Play } from '@lucide/vue';
import { useIntervalFn } from '@vueuse/core';
import { computed, watch } from 'vue';
import type { Exercise } from '@shared/study';
import { useTable } from '../composables/table';
import { localized, t } from '../i18n';
import { useApp } from '../stores/app';
import RatingTag from './RatingTag.vue';
import { useStudy } from './study';
import { useMoveWords } from './words';

const STEP_MS = 1600;

const { exercise } = defineProps<{ exercise: Exercise }>();
const app = useApp();
const { table } = useTable();
const { seek, outcome } = useStudy();
const { moveText } = useMoveWords();

const stage = computed(() => exercise.stage);
const isShown = computed(() => stage.value.is === 'showing' || stage.value.is === 'preparing');
const realEnd = computed(() => (stage.value.is === 'showing' ? stage.value.realEnd : null));

/** Where our own last step led. Any other position is the user's doing, and stops the playing. */
let expected = 0;
const stepping = useIntervalFn(
  () => {
    if (!table.value.canRedo || table.value.cursor !== expected) return stepping.pause();
    void app.call('control', { action: 'redo' });
    const { moves } = table.value.timeline;
    for (expected++; moves[expected]?.isIdle;) expected++;
  },
  STEP_MS,
  { immediate: false },
);
async function playOn() {
  expected = table.value.canRedo ? table.value.cursor : exercise.index;
  await seek(expected);
  stepping.resume();
}
function skipToEnd() {
  stepping.pause();
  void seek(table.value.timeline.moves.length);
}
watch(
  () => stage.value.is === 'showing',
  (isShowing) => (isShowing ? playOn() : stepping.pause()),
  { immediate: true },
);
</script>

<template>
  <section class="panel exercise" data-test="exercise" :data-stage="stage.is">
    <h2 class="caption">
      {{ t(isShown ? 'study.exercise.showTitle' : 'study.exercise.tryTitle', { n: exercise.index + 1 }) }}
    </h2>
    <div class="words" tabindex="0" role="group" :aria-label="t('study.review.title')" aria-live="polite">
      <p class="move">
        <span class="soft">{{ t('study.exercise.played', { move: moveText(exercise.played.move) }) }}</span>
        <RatingTag :rating="exercise.played" />
      </p>
      <template v-if="stage.is === 'showing'">
        <p class="move">
          <b>{{ t('study.better', { move: moveText(stage.advice.move) }) }}</b>
          <RatingTag :rating="stage.advice" />
        </p>
        <p v-if="stage.reason" class="why">{{ localized(stage.reason.why) }}</p>
        <p class="soft">{{ t(stage.advice.isLeadForced ? 'study.exercise.proved' : 'study.exercise.sampled') }}</p>
      </template>
      <p v-else-if="stage.is !== 'trying'" class="soft">{{ t(`study.exercise.${stage.is}`) }}</p>
      <template v-else-if="stage.attempt">
        <p class="move">
          <b>{{ t('study.exercise.attempt', { move: moveText(stage.attempt.rating.move) }) }}</b>
          <RatingTag :rating="stage.attempt.rating" />
        </p>
        <p class="verdict" :data-verdict="stage.attempt.verdict">
          {{ t(`study.exercise.verdict.${stage.attempt.verdict}`) }}
        </p>
      </template>
      <p v-else>{{ t('study.exercise.task') }}</p>
    </div>
    <div v-if="stage.is === 'showing'" class="steps">
      <button type="button" class="button" @click="stepping.isActive.value ? stepping.pause() : playOn()">
        <component :is="stepping.isActive.value ? Pause : Play" aria-hidden="true" />
        {{ t(stepping.isActive.value ? 'study.exercise.pause' : 'study.exercise.play') }}
      </button>
      <button type="button" class="button" data-test="to-end" @click="skipToEnd">
        <FastForward aria-hidden="true" />{{ t('study.exercise.toEnd') }}
      </button>
    </div>
    <button
      v-if="!isShown"
      type="button"
      class="button"
      data-test="show-me"
      @click="app.call('startExercise', { index: exercise.index, way: 'show' })"
    >
      <Play aria-hidden="true" />{{ t('study.exercise.show') }}
    </button>
    <button
      v-if="stage.is === 'showing' && stage.canKeep"
      type="button"
      class="button"
      data-test="keep-line"
      @click="app.call('endExercise', { keep: true })"
    >
      <GitBranch aria-hidden="true" />{{ t('study.exercise.keep') }}
    </button>
    <button
      type="button"
      class="button primary"
      data-test="leave-exercise"
      @click="app.call('endExercise', { keep: false })"
    >
      <ArrowLeft aria-hidden="true" />{{ t('study.exercise.leave') }}
    </button>
  </section>
  <section v-if="realEnd && outcome" class="panel real" data-test="real-end">
    <h2 class="caption">{{ t('study.exercise.realEnd') }}</h2>
    <component :is="outcome" v-bind="realEnd" />
  </section>
</template>

<style scoped>
.exercise,
.real,
.words {
  display: flex;
  flex-direction: column;
  gap: var(--s2);
  min-height: 0;
}

.exercise,
.real {
  padding: var(--s3);
}

.exercise > .button,
.steps .button {
  flex: none;
  min-height: 2.1rem;
}

.words {
  overflow-y: auto;
  line-height: 1.25;
  overflow-wrap: anywhere;
}

.move {
  display: flex;
  flex-wrap: wrap;
  column-gap: var(--s2);
  justify-content: space-between;
}

.steps {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--s2);
}

.verdict {
  color: var(--warn);
  font-weight: 600;
}

[data-verdict='best'],
[data-verdict='good'] {
  color: var(--good);
}
</style>
