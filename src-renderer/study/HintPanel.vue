<script setup lang="ts">
import { Eye, EyeOff, X } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import type { Rating } from '@shared/analysis';
import { ideaWords } from '@shared/habits';
import IconButton from '../components/IconButton.vue';
import ThinkingClock from '../components/ThinkingClock.vue';
import { whilePressed } from '../composables/hold';
import { useTable } from '../composables/table';
import { localized, t } from '../i18n';
import RatingTag from './RatingTag.vue';
import { useStudy } from './study';
import { oddsOf, useMoveWords } from './words';

const { table, play } = useTable();
const { hint, pointed, isOpen, isHeld, isByPointer, needsHolding, press, close } = useStudy().hints;
const { moveText } = useMoveWords();

function adviceText({ move: advised, share }: Rating): string {
  const move = moveText(advised);
  if (share === undefined) return move;
  const [n, of] = oddsOf(share);
  return n === 0 ? t('study.hint.never', { move }) : t('study.hint.share', { move, n, of });
}

// While a secret hint is held, these keys are its own, wherever the focus is.
useEventListener(
  'keydown',
  (event) => {
    const advice = hint.value?.advice ?? [];
    if (!needsHolding.value || !isHeld.value || event.repeat || advice.length === 0) return;
    if (event.key === 'Enter' || event.key === ' ') void play(advice[pointed.value].move);
    else if (event.key === 'ArrowDown') pointed.value = (pointed.value + 1) % advice.length;
    else if (event.key === 'ArrowUp') pointed.value = (pointed.value + advice.length - 1) % advice.length;
    else return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  { capture: true },
);
</script>

<template>
  <section v-if="isOpen" class="hint panel" :aria-label="t('study.hint.title')">
    <div class="head">
      <h2 class="caption">{{ t('study.hint.title') }}</h2>
      <ThinkingClock v-if="hint?.isThinking" />
      <IconButton :icon="X" :label="t('close')" @press="close" />
    </div>
    <button
      v-if="needsHolding"
      type="button"
      class="button hold"
      data-test="hold-hint"
      :aria-pressed="isHeld"
      v-on="whilePressed(press)"
    >
      <component :is="isHeld ? Eye : EyeOff" aria-hidden="true" />
      <span>{{ t(!isHeld ? 'study.hint.hold' : isByPointer ? 'study.hint.letGo' : 'study.hint.keys') }}</span>
    </button>
    <p v-if="hint?.problem" role="alert">{{ localized(hint.problem) }}</p>
    <ol v-else aria-live="polite" @pointerleave="pointed = 0">
      <li v-for="(advice, i) in hint?.advice" :key="i">
        <button
          type="button"
          :class="{ pointed: i === pointed }"
          :title="t('study.hint.play')"
          @pointerenter="pointed = i"
          @focus="pointed = i"
          @click="play(advice.move)"
          @pointerup="needsHolding && isByPointer && play(advice.move)"
        >
          <span class="move">{{ adviceText(advice) }}</span>
          <RatingTag :rating="advice" />
          <span v-if="advice.idea" class="idea soft" data-test="hint-idea">
            {{ localized(ideaWords(table.game, advice.idea, i === 0 ? 'gain' : 'loss')) }}
          </span>
        </button>
      </li>
    </ol>
    <p v-if="hint?.advice.length && hint.advice.every(({ proven }) => proven === 'loss')" class="soft">
      {{ t('study.hint.onlyIfPerfect') }}
    </p>
  </section>
</template>

<style scoped>
.hint {
  flex: 0 1 auto;
  min-height: 4rem;
  padding: 0 var(--s1) var(--s2);
  overflow-y: auto;
  font-size: calc(0.9 * var(--type));
}

.head {
  display: flex;
  align-items: center;

  h2 {
    flex: 1;
    padding-left: var(--s2);
    color: var(--advice);
  }
}

p {
  padding: 0 var(--s2);
}

/* As high with each of its texts, so that no move slides under the pointer that holds it. */
.hold {
  justify-content: start;
  width: 100%;
  height: 3.2rem;
  margin-bottom: var(--s1);
  padding: 0 var(--s2);
  font-size: calc(0.85 * var(--type));
  font-weight: normal;
  line-height: 1.15;
  text-align: left;
  white-space: normal;
}

li button {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--s2);
  align-items: start;
  justify-content: space-between;
  width: 100%;
  padding: 0.2rem var(--s2);
  border-radius: var(--s2);
  outline-offset: -0.16rem;
  line-height: 1.25;
  text-align: left;
}

.rating {
  margin-left: auto;
}

.idea {
  flex-basis: 100%;
}

.pointed {
  background: var(--panel-high);
  box-shadow: inset 0.18rem 0 var(--advice);
}

.move::first-letter {
  text-transform: uppercase;
}
</style>
