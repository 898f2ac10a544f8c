<script setup lang="ts">
// What to do differently next time. A click goes to the worst example, and lights the cards that it is about.
import type { Lesson } from '@shared/analysis';
import { ideaWords, roundedCost } from '@shared/habits';
import { useTable } from '../composables/table';
import { localized, t } from '../i18n';
import { useStudy } from './study';
import { useAmounts, useMoveWords } from './words';

defineProps<{ lessons: Lesson[] }>();
const { table, nameOf } = useTable();
const { review, questioned, question } = useStudy();
const { amountText } = useAmounts();
const { moveText } = useMoveWords();

function lessonText({ seat, idea, cost, moves }: Lesson): string {
  const amount = amountText({ amount: roundedCost(cost), isExact: true });
  return localized(ideaWords(table.value.game, idea, 'lesson', { name: nameOf(seat), n: moves.length, amount }));
}

function exampleOf({ moves }: Lesson) {
  const index = moves.find((one) => one === questioned.value);
  const move = index === undefined ? null : review.value?.moves[index];
  return move?.reason ? { better: moveText(move.best.move), why: localized(move.reason.why) } : null;
}
</script>

<template>
  <ol data-test="lessons">
    <li
      v-for="lesson in lessons"
      :key="`${lesson.seat} ${lesson.idea}`"
      :class="{ current: exampleOf(lesson) }"
      :style="{ '--seat': `var(--seat-${lesson.seat})` }"
    >
      <b>{{ lessonText(lesson) }}</b>
      <span>{{ localized(ideaWords(table.game, lesson.idea, 'advice')) }}</span>
      <span class="examples">
        <button
          v-for="index in lesson.moves.slice(0, 3)"
          :key="index"
          type="button"
          class="button"
          :aria-pressed="questioned === index"
          @click="question(index)"
        >
          {{ t('study.move', { n: index + 1 }) }}
        </button>
      </span>
      <p v-if="exampleOf(lesson)" class="example" aria-live="polite">
        <b>{{ t('study.better', { move: exampleOf(lesson)?.better ?? '' }) }}</b>
        {{ exampleOf(lesson)?.why }}
      </p>
    </li>
  </ol>
</template>

<style scoped>
ol,
li,
.example {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}

ol {
  gap: var(--s2);
}

li {
  gap: var(--s1);
  padding: 0.35rem var(--s2) var(--s2) var(--s3);
  border-radius: var(--s2);
  background: var(--well);
  box-shadow: inset 0.22rem 0 var(--seat);
  line-height: 1.25;

  &.current {
    background: var(--panel-high);
  }
}

.examples {
  display: flex;
  flex-wrap: wrap;
  gap: var(--s1);

  .button {
    min-height: 1.7rem;
    padding: 0 var(--s2);
    background: var(--edge);
    font-size: calc(0.9 * var(--type));
  }

  .button[aria-pressed='true'] {
    color: var(--ink);
    box-shadow: inset 0 0 0 0.1rem var(--advice);
  }
}
</style>
