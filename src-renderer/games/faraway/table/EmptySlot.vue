<script setup lang="ts">
// A stretch of the road that is still to be walked. It leads out to the right, and after the last round turns back.
import { ROUNDS } from '@shared/games/faraway/cards';
import { t } from '../../../i18n';
import { usePencil } from './pencil';

/** In a square of 100. Each stretch reaches over the gap to the next. */
const STRETCHES = {
  up: { out: 'M-3 42C18 42 28 30 50 30S82 42 103 42', back: 'M103 80H-3', stone: [50, 30] },
  down: { out: 'M-3 42C18 42 28 50 50 50S82 42 103 42', back: 'M103 80H-3', stone: [50, 48] },
  last: { out: 'M-3 42C18 42 30 32 52 32', back: 'M70 34C98 40 98 80 64 80H-3', stone: [54, 32] },
};

/** While the row `isPlanned`, a slot can be picked for the next card of the plan. */
const { index } = defineProps<{ index: number; isPlanned: boolean }>();
const { aim } = usePencil();
const { out, back, stone } = STRETCHES[index === ROUNDS - 1 ? 'last' : index % 2 ? 'up' : 'down'];
</script>

<template>
  <component
    :is="isPlanned ? 'button' : 'span'"
    class="slot"
    :data-round="index + 1"
    v-bind="
      isPlanned
        ? {
            type: 'button',
            'data-rove': '',
            'data-repeats': '',
            'aria-label': t('faraway.plan.slot', { n: index + 1 }),
            'aria-pressed': aim === index,
          }
        : { 'aria-hidden': true }
    "
    @click="isPlanned && (aim = aim === index ? null : index)"
  >
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <path class="road" :d="out" />
      <path class="back" :d="back" />
      <path class="arrow" d="M54 74L47 80L54 86" />
      <circle class="shade" :cx="stone[0]" :cy="stone[1] + 3" r="17" />
      <circle class="stone" :cx="stone[0]" :cy="stone[1]" r="17" />
      <text :x="stone[0]" :y="stone[1] + 7">{{ index + 1 }}</text>
    </svg>
  </component>
</template>

<style scoped>
.slot {
  flex: none;
  width: var(--card);
  height: var(--card);
  border-radius: 7%;
}

svg {
  display: block;
  overflow: visible;
  fill: none;
  stroke-linejoin: round;
}

.road {
  stroke: var(--road);
  stroke-width: 19;
}

.back,
.arrow {
  stroke: var(--road-edge);
  stroke-linecap: round;
  stroke-width: 3;
}

.back {
  stroke-dasharray: 0 8.83;
}

.shade {
  fill: var(--road-edge);
}

.stone {
  fill: var(--panel);
}

text {
  fill: var(--ink-soft);
  font: 600 20px var(--display);
  text-anchor: middle;
}

button.slot {
  outline: 0.09rem dashed var(--advice);
  outline-offset: -0.09rem;

  &:hover,
  &[aria-pressed='true'] {
    background: color-mix(in srgb, var(--advice) 22%, transparent);
  }

  &[aria-pressed='true'] {
    outline-style: solid;
  }

  &:focus-visible {
    outline: 0.16rem solid var(--focus);
  }
}
</style>
