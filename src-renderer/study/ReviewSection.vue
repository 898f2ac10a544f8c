<script setup lang="ts">
import { RotateCcw, ShieldCheck, Sparkles } from '@lucide/vue';
import { computed } from 'vue';
import type { ForcedWin } from '@shared/analysis';
import { useTable } from '../composables/table';
import { t } from '../i18n';
import { useStudy } from './study';
import { percent, useMoveWords } from './words';

const { table, nameOf } = useTable();
const { review, questioned, question, startReview, cancelReview, reuseDeal } = useStudy();
const { moveText, turnText } = useMoveWords();

const isRunning = computed(() => typeof review.value?.progress === 'number');
const isBegun = computed(() => review.value?.moves.some(Boolean));
const isComplete = computed(() => isBegun.value && review.value?.missing === 0);
const unsettled = computed(() =>
  isComplete.value && review.value?.forcedWins
    ? review.value.moves.filter((move) => move?.gaveUpWin === null).length
    : 0,
);

const costliest = computed(() =>
  (review.value?.costliest ?? []).flatMap((index) => {
    const move = review.value?.moves[index];
    return move ? [{ index, ...move }] : [];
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
    <button v-else-if="review?.missing" type="button" class="button primary" @click="startReview">
      <Sparkles aria-hidden="true" />{{ t(isBegun ? 'study.review.goOn' : 'study.review.start') }}
    </button>
    <div class="findings" tabindex="0" role="group" :aria-label="t('study.review.title')">
      <p v-if="!isBegun && !isRunning" class="soft">{{ t('study.review.about') }}</p>
      <h3 v-if="review?.forcedWins?.length" class="caption">{{ t('study.forced.title') }}</h3>
      <p v-for="win in review?.forcedWins" :key="win.from" class="forced">
        <ShieldCheck :style="{ color: `var(--seat-${win.seat})` }" aria-hidden="true" />{{ forcedText(win) }}
      </p>
      <p v-if="unsettled > 0" class="soft">{{ t('study.review.unsettled', { n: unsettled }) }}</p>
      <p v-if="review?.sealed" class="soft">{{ t('study.review.sealed', { n: review.sealed }) }}</p>
      <p v-if="isComplete && costliest.length === 0" class="soft">{{ t('study.review.flawless') }}</p>
      <h3 v-if="costliest.length > 0" class="caption">{{ t('study.review.costliest') }}</h3>
      <ol>
        <li
          v-for="{ index, seat, played, best, gaveUpWin } in costliest"
          :key="index"
          :class="{ current: questioned === index }"
          :style="{ '--seat': `var(--seat-${seat})` }"
        >
          <button type="button" class="costly" @click="question(index)">
            <span class="line">
              <b>{{ t('study.move', { n: index + 1 }) }}</b>
              <b class="cost">{{
                gaveUpWin ? t('study.review.gaveUp') : `−${percent(best.winChance - played.winChance)}`
              }}</b>
            </span>
            <span class="soft">{{ turnText({ seat, move: played.move }) }}</span>
            <span>{{ t('study.better', { move: moveText(best.move) }) }}</span>
          </button>
          <button
            v-if="table.timeline.canRetry && questioned === index"
            type="button"
            class="button"
            @click="reuseDeal('retry', { cursor: index })"
          >
            <RotateCcw aria-hidden="true" />{{ t('study.retry') }}
          </button>
        </li>
      </ol>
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
  font-size: 1rem;

  .lucide {
    margin-top: 0.1em;
  }
}

h3 {
  margin-top: var(--s1);
}

li {
  display: grid;
  border-radius: var(--s2);
  background: var(--well);
  box-shadow: inset 0.22rem 0 var(--seat);

  &:hover,
  &.current {
    background: var(--panel-high);
  }

  > .button {
    margin: 0 var(--s2) var(--s2) var(--s3);
    background: var(--edge);
  }
}

.costly {
  display: grid;
  padding: 0.35rem var(--s2) 0.4rem var(--s3);
  border-radius: inherit;
  outline-offset: -0.16rem;
  line-height: 1.25;
  text-align: left;
}

.cost {
  color: var(--warn);
}
</style>
