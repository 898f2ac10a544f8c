<script setup lang="ts" generic="G extends GameTypes">
import { Lightbulb, Puzzle, SkipForward, Undo2 } from '@lucide/vue';
import { computed, useTemplateRef, watch } from 'vue';
import type { GameTypes } from '@shared/game';
import { ideaWords } from '@shared/habits';
import { ideaIn, OWN_MISTAKES, type PuzzleStatus } from '@shared/learning';
import { useTable } from '../composables/table';
import { localized, t } from '../i18n';
import { useApp } from '../stores/app';
import GuideBar from './GuideBar.vue';
import { usePuzzleMaker } from './puzzle-maker';
import { seatNames } from './start';
import { wordsOf, type Themes } from './themes';

const { status, themes, moveText } = defineProps<{
  status: PuzzleStatus<G>;
  themes: Themes;
  moveText: (move: G['move']) => string;
}>();
const app = useApp();
const { table, people } = useTable();
const { making, make, cancel } = usePuzzleMaker();
const isStuck = computed(() => ['away', 'missed', 'unjudged'].includes(status.standing));
const hasSolution = computed(
  () => status.standing === 'missed' || (['open', 'holding'].includes(status.standing) && !status.solution),
);

function say(part: 'title' | 'aim' | 'how' | 'holding' | 'keepOn' | 'missed' | 'why' | 'solved'): string {
  const idea = ideaIn(status.theme);
  const words = idea ? 'coach.puzzle' : wordsOf(themes, status.theme);
  const [move, played] = [status.mistake, status.played].map((one) => (one ? moveText(one) : ''));
  const about = idea && {
    idea: ideaWords(table.value.game, idea, 'name'),
    advice: ideaWords(table.value.game, idea, 'advice'),
  };
  return localized({ key: `${words}.${part}`, values: { goal: status.goal ?? 0, move, played, ...about } });
}

const sentences = computed(() => {
  const { standing, solution, hasFailed, why, played } = status;
  const shown = solution && t('learning.puzzles.solutionIs', { move: moveText(solution.move) });
  if (standing === 'open') return [say('aim'), shown ?? say('how')];
  if (standing === 'holding') return [say('holding'), shown ?? say('keepOn')];
  if (standing === 'missed') return [say('missed'), say('why')];
  if (standing !== 'solved')
    return [t(`learning.puzzles.verdict.${standing}`), t(`learning.puzzles.detail.${standing}`)];
  const lesson = why && played && t('coach.whyNot', { played: moveText(played), why });
  return [
    t('learning.puzzles.verdict.solved'),
    lesson ?? (hasFailed ? t('learning.puzzles.comesBack') : say('solved')),
  ];
});

// After a verdict, Enter goes on.
const [retryButton, nextButton] = [useTemplateRef('retry'), useTemplateRef('skip')];
watch(
  () => status.standing,
  (standing) => (standing === 'missed' ? retryButton : standing === 'solved' ? nextButton : null)?.value?.focus(),
  { flush: 'post' },
);

function next() {
  const { game, seats } = table.value;
  void make({ game, theme: status.theme, level: status.level, names: seatNames(seats[people.value[0]].name) });
}
</script>

<template>
  <GuideBar
    :icon="Puzzle"
    :title="t('learning.puzzle')"
    :about="
      status.theme === OWN_MISTAKES || ideaIn(status.theme) ? say('title') : t(`learning.puzzles.${status.level}`)
    "
    :leave="t('learning.puzzles.leave')"
    :tone="status.standing === 'missed' ? 'warn' : status.standing === 'solved' ? 'good' : undefined"
    :data-standing="status.standing"
  >
    <p v-if="making">{{ t('learning.puzzles.making') }}</p>
    <p v-else><b>{{ sentences[0] }}</b> {{ sentences[1] }}</p>
    <template #buttons>
      <button
        v-if="isStuck"
        ref="retry"
        type="button"
        class="button primary"
        data-test="rewind"
        @click="app.call('rewindLearning', null)"
      >
        <Undo2 aria-hidden="true" />{{ t(`learning.puzzles.${status.standing === 'away' ? 'return' : 'retry'}`) }}
      </button>
      <button
        v-if="hasSolution"
        type="button"
        class="button"
        data-test="solution"
        @click="app.call('showSolution', null)"
      >
        <Lightbulb aria-hidden="true" />{{ t('learning.puzzles.solution') }}
      </button>
      <button
        ref="skip"
        type="button"
        class="button"
        :class="{ primary: status.standing === 'solved' && !making }"
        data-test="next-puzzle"
        @click="making ? cancel() : next()"
      >
        <SkipForward v-if="!making" aria-hidden="true" />{{ making ? t('cancel') : t('learning.puzzles.next') }}
      </button>
    </template>
  </GuideBar>
</template>
