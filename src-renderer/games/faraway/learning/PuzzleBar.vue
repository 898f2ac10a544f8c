<script setup lang="ts">
import { Puzzle, SkipForward, Undo2 } from '@lucide/vue';
import { computed } from 'vue';
import type { Faraway } from '@shared/games/faraway/types';
import type { PuzzleStatus } from '@shared/learning';
import { t } from '../../../i18n';
import GuideBar from '../../../learning/GuideBar.vue';
import { useApp } from '../../../stores/app';
import { moveText } from '../sentences';
import { usePuzzleMaker } from './puzzle-maker';

const { status } = defineProps<{ status: PuzzleStatus<Faraway> }>();
const app = useApp();
const { making, make, cancel } = usePuzzleMaker();
const isStuck = computed(() => ['away', 'missed', 'unjudged'].includes(status.standing));
</script>

<template>
  <GuideBar
    :icon="Puzzle"
    :title="t('learning.puzzle')"
    :about="t(`faraway.learning.puzzles.${status.level}`)"
    :leave="t('faraway.learning.puzzles.leave')"
    :tone="status.standing === 'missed' ? 'warn' : status.standing === 'solved' ? 'good' : undefined"
    :data-standing="status.standing"
  >
    <p v-if="making">{{ t('faraway.learning.puzzles.making') }}</p>
    <p v-else>
      <b>{{ t(`faraway.learning.puzzles.verdict.${status.standing}`) }}</b>
      {{
        t(`faraway.learning.puzzles.detail.${status.standing}`, {
          move: status.mistake ? moveText(status.mistake) : '',
        })
      }}
    </p>
    <template #buttons>
      <button
        v-if="isStuck"
        type="button"
        class="button primary"
        data-test="rewind"
        @click="app.call('rewindLearning', null)"
      >
        <Undo2 aria-hidden="true" />{{
          t(status.standing === 'away' ? 'faraway.learning.puzzles.return' : 'faraway.learning.puzzles.retry')
        }}
      </button>
      <button
        type="button"
        class="button"
        :class="{ primary: status.standing === 'solved' && !making }"
        data-test="next-puzzle"
        @click="making ? cancel() : make(status.level)"
      >
        <SkipForward v-if="!making" aria-hidden="true" />{{ making ? t('cancel') : t('faraway.learning.puzzles.next') }}
      </button>
    </template>
  </GuideBar>
</template>
