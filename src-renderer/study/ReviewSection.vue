<script setup lang="ts">
import { ShieldCheck, Sparkles } from '@lucide/vue';
import { computed } from 'vue';
import type { ForcedWin } from '@shared/analysis';
import { useTable } from '../composables/table';
import { t } from '../i18n';
import LessonList from './LessonList.vue';
import MistakeCard from './MistakeCard.vue';
import StandingList from './StandingList.vue';
import { useStudy } from './study';

const { table, nameOf, question } = useTable();
const { review, startReview, cancelReview } = useStudy();

const isRunning = computed(() => typeof review.value?.progress === 'number');
const isBegun = computed(() => review.value?.moves.some(Boolean));
const isComplete = computed(() => isBegun.value && review.value?.missing === 0);
const unsettled = computed(() =>
  isComplete.value && review.value?.forcedWins
    ? review.value.moves.filter((move) => move?.gaveUpWin === null).length
    : 0,
);

const mistakes = computed(() =>
  (review.value?.mistakes ?? []).flatMap((index) => {
    const move = review.value?.moves[index];
    return move ? [{ index, move }] : [];
  }),
);

function forcedText({ seat, from, isExactStart, givenAway }: ForcedWin): string {
  const [since, about] = [isExactStart ? 'from' : 'by', { name: nameOf(seat), n: from + 1 }] as const;
  return givenAway === null
    ? t(`study.forced.${since}`, about)
    : t(`study.forced.${since}Until`, { ...about, until: givenAway + 1 });
}
</script>

<template>
  <section class="review panel" data-test="review" :aria-busy="isRunning">
    <h2 class="caption">{{ t('study.review.title') }}</h2>
    <div v-if="isRunning" class="line">
      <progress :value="review?.progress ?? 0" :aria-label="t('study.review.running')" />
      <button type="button" class="button" @click="cancelReview">{{ t('cancel') }}</button>
    </div>
    <p v-else-if="!table.mayBeReviewed" class="soft">{{ t('play.noAids') }}</p>
    <button v-else-if="review?.missing" type="button" class="button primary" @click="startReview">
      <Sparkles aria-hidden="true" />{{ t(isBegun ? 'study.review.goOn' : 'study.review.start') }}
    </button>
    <div class="findings" tabindex="0" role="group" :aria-label="t('study.review.title')">
      <p v-if="!isBegun && !isRunning" class="soft">{{ t('study.review.about') }}</p>
      <template v-if="review?.lessons.length">
        <h3 class="caption">{{ t('coach.lessons') }}</h3>
        <LessonList :lessons="review.lessons" />
      </template>
      <template v-if="review && isBegun">
        <h3 class="caption">{{ t('study.review.standings') }}</h3>
        <StandingList :standings="review.standings" />
      </template>
      <p v-if="isComplete && mistakes.length === 0" class="soft">{{ t('study.review.flawless') }}</p>
      <h3 v-if="mistakes.length > 0" class="caption">{{ t('study.review.mistakes', { n: mistakes.length }) }}</h3>
      <ol>
        <MistakeCard v-for="{ index, move } in mistakes" :key="index" :index="index" :review="move" />
      </ol>
      <h3 v-if="review?.forcedWins?.length" class="caption">{{ t('study.forced.title') }}</h3>
      <p v-for="win in review?.forcedWins" :key="win.from" class="forced">
        <ShieldCheck :style="{ color: `var(--seat-${win.seat})` }" aria-hidden="true" />{{ forcedText(win) }}
      </p>
      <p v-if="unsettled > 0" class="soft">{{ t('study.review.unsettled', { n: unsettled }) }}</p>
      <p v-if="review?.sealed" class="soft">{{ t('study.review.sealed', { n: review.sealed }) }}</p>
      <template v-if="review?.sealed && table.timeline.awaitsMain">
        <p class="soft">{{ t('study.review.awaitsMain') }}</p>
        <button
          type="button"
          class="button"
          data-test="lapse"
          @click="question.call('changeLine', { line: table.timeline.line, action: 'promote' })"
        >
          {{ t('study.lines.promote') }}
        </button>
      </template>
    </div>
  </section>
</template>

<style scoped>
.review {
  display: flex;
  flex: 1 1 0;
  flex-direction: column;
  gap: var(--s2);
  min-height: 0;
}

progress {
  flex: 1;
  accent-color: var(--gold);
}

.findings,
ol {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--s2);
  align-content: start;
}

.findings {
  overflow-y: auto;
  overflow-wrap: anywhere;
}

.forced {
  display: flex;
  gap: var(--s2);
  margin-top: calc(-1 * var(--s1));
  font-size: var(--type);

  .lucide {
    margin-top: 0.1em;
  }
}

h3 {
  margin-top: var(--s1);
}
</style>
