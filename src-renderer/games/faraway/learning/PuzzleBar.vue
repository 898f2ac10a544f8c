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
const say = (key: string, values: Record<string, unknown> = {}) => t(`faraway.learning.puzzles.${key}`, values);
const isStuck = computed(() => ['away', 'missed', 'unjudged'].includes(status.standing));
</script>

<template>
  <GuideBar
    :icon="Puzzle"
    :title="t('learning.puzzle')"
    :about="say(status.level)"
    :leave="say('leave')"
    :tone="status.standing === 'missed' ? 'warn' : status.standing === 'solved' ? 'good' : undefined"
    :data-standing="status.standing"
  >
    <p v-if="making">{{ say('making') }}</p>
    <p v-else>
      <b>{{ say(`verdict.${status.standing}`) }}</b>
      {{ say(`detail.${status.standing}`, { move: status.mistake && moveText(status.mistake) }) }}
    </p>
    <template #buttons>
      <button
        v-if="isStuck"
        type="button"
        class="button primary"
        data-test="rewind"
        @click="app.call('rewindLearning', null)"
      >
        <Undo2 aria-hidden="true" />{{ say(status.standing === 'away' ? 'return' : 'retry') }}
      </button>
      <button
        type="button"
        class="button"
        :class="{ primary: status.standing === 'solved' && !making }"
        data-test="next-puzzle"
        @click="making ? cancel() : make(status.level)"
      >
        <SkipForward v-if="!making" aria-hidden="true" />{{ making ? t('cancel') : say('next') }}
      </button>
    </template>
  </GuideBar>
</template>
