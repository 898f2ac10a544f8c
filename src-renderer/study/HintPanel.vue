<script setup lang="ts">
import { EyeOff, X } from '@lucide/vue';
import IconButton from '../components/IconButton.vue';
import ThinkingClock from '../components/ThinkingClock.vue';
import { useTable } from '../composables/table';
import { localized, t } from '../i18n';
import ChanceTag from './ChanceTag.vue';
import { useStudy } from './study';
import { useMoveWords } from './words';

const { play } = useTable();
const { hint, pointed, isOpen, isHeld, needsHolding, close } = useStudy().hints;
const { moveText } = useMoveWords();
</script>

<template>
  <section v-if="isOpen" class="hint panel" :aria-label="t('study.hint.title')">
    <div class="head">
      <h2 class="caption">{{ t('study.hint.title') }}</h2>
      <ThinkingClock v-if="hint?.isThinking" />
      <IconButton :icon="X" :label="t('close')" @press="close" />
    </div>
    <p v-if="needsHolding && !isHeld" class="soft"><EyeOff aria-hidden="true" /> {{ t('study.hint.hold') }}</p>
    <p v-else-if="hint?.problem" role="alert">{{ localized(hint.problem) }}</p>
    <ol v-else aria-live="polite" @pointerleave="pointed = 0">
      <li v-for="(advice, i) in hint?.advice" :key="i">
        <button
          type="button"
          :class="{ pointed: i === pointed }"
          :title="t('study.hint.play')"
          @pointerenter="pointed = i"
          @focus="pointed = i"
          @click="play(advice.move)"
        >
          <span class="move">{{ moveText(advice.move) }}</span>
          <ChanceTag :rating="advice" />
        </button>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.hint {
  flex: 0 1 auto;
  min-height: 4rem;
  padding: 0 var(--s1) var(--s2);
  overflow-y: auto;
  font-size: 0.9rem;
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

  .lucide {
    vertical-align: -0.2em;
  }
}

li button {
  display: flex;
  gap: var(--s2);
  align-items: start;
  justify-content: space-between;
  width: 100%;
  padding: 0.2rem var(--s2);
  border-radius: var(--s2);
  outline-offset: -0.16rem;
  line-height: 1.25;
  text-align: left;
}

.pointed {
  background: var(--panel-high);
  box-shadow: inset 0.18rem 0 var(--advice);
}

.move::first-letter {
  text-transform: uppercase;
}
</style>
