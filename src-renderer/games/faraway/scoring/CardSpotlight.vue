<script setup lang="ts">
// The card that is being scored, large. Lines run to the symbols that count, and its fame flies to the pad.
import { onBeforeUnmount, onMounted, useTemplateRef } from 'vue';
import { CARDS } from '@shared/games/faraway/cards';
import SeatBadge from '../../../components/SeatBadge.vue';
import { offset, prefersStillness } from '../../../composables/motion';
import { playSound } from '../../../sound';
import CardFace from '../cards/CardFace.vue';
import { reasonFor } from '../sentences';
import { useSightLines } from './sight-lines';
import { LANDS_AT, type Step } from './way-back';
import { useScores } from './scores';

const FLIES_AT = 0.5;

const { step, ms } = defineProps<{ step: Step; ms: number }>();
const { table, nameOf } = useScores();
const { score, seat, line } = step;
const lines = useSightLines(useTemplateRef('card'), score);
const [fame, flying] = [useTemplateRef('fame'), useTemplateRef('flying')];

const sounding = setTimeout(
  () => playSound(score.fame > 0 ? 'gain' : score.unmet.length > 0 ? 'miss' : 'lay'),
  FLIES_AT * ms,
);
onBeforeUnmount(() => clearTimeout(sounding));

onMounted(() => {
  const cell = document.querySelector(`.scoring [data-place="${seat}-${line}"]`)?.getBoundingClientRect();
  if (!cell || !fame.value || prefersStillness()) return;
  const from = fame.value.getBoundingClientRect();
  const to = new DOMRect(cell.x + cell.width / 2 - from.width / 4, cell.y, from.width / 2, cell.height);
  flying.value?.animate(
    { transform: ['none', offset(to, from)], opacity: [1, 1] },
    { delay: FLIES_AT * ms, duration: (LANDS_AT - FLIES_AT) * ms, easing: 'ease-in-out' },
  );
});
</script>

<template>
  <div class="spotlight" data-test="spotlight" :style="{ '--ms': `${ms}ms` }">
    <div ref="card" class="subject" :class="{ narrow: CARDS[score.card].sanctuary }">
      <CardFace :id="score.card" small />
    </div>
    <div class="words">
      <h2><SeatBadge :seat :bot="table.seats[seat].bot !== null" /><span class="clip">{{ nameOf(seat) }}</span></h2>
      <p :class="{ unmet: score.unmet.length > 0 }">{{ reasonFor(score) }}</p>
      <b ref="fame" class="fame" :class="{ none: score.fame === 0 }" aria-hidden="true">
        {{ score.fame }}<span v-if="score.fame > 0" ref="flying">{{ score.fame }}</span>
      </b>
    </div>
    <i v-for="(style, i) in lines" :key="i" class="sight" :style />
  </div>
</template>

<style scoped>
.spotlight {
  display: flex;
  gap: var(--s4);
  height: 100%;
}

.subject {
  flex: none;
  height: 100%;
  aspect-ratio: 1;
  animation: turn calc(0.15 * var(--ms)) ease-out;
}

.narrow {
  aspect-ratio: 2 / 3;
}

.words {
  display: grid;
  flex: 1;
  grid-template: auto 1fr auto / minmax(0, 1fr);
  gap: var(--s1);
  min-width: 0;
}

h2 {
  display: flex;
  gap: var(--s2);
  align-items: center;
  font-size: calc(1.2 * var(--type));
}

p {
  font-size: calc(1.1 * var(--type));
  line-height: 1.2;
}

.unmet {
  color: var(--warn);
}

.fame {
  position: relative;
  justify-self: start;
  width: 4.6rem;
  border-radius: var(--s2);
  background: var(--paper-mark);
  color: var(--paper-ink);
  font: 600 2.5rem/1.3 var(--display);
  text-align: center;

  span {
    position: absolute;
    z-index: 5;
    inset: 0;
    border-radius: inherit;
    background: inherit;
    opacity: 0;
  }
}

.none {
  background: var(--panel-high);
  color: var(--ink-soft);
}

.sight {
  position: fixed;
  z-index: 4;
  height: 0.2rem;
  margin-top: -0.1rem;
  border-block: 0.04rem solid #231c2b;
  background: #fff3a0;
  transform-origin: left;
  animation: turn calc(0.25 * var(--ms)) calc(0.12 * var(--ms)) backwards ease-out;
  pointer-events: none;
}

@keyframes turn {
  from {
    transform: scaleX(0);
  }
}
</style>
