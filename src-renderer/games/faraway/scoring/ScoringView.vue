<script setup lang="ts">
import { Crown, RotateCcw } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import type { CardScore } from '@shared/games/faraway/types';
import { useKey } from '../../../composables/keys';
import { t } from '../../../i18n';
import { playSound } from '../../../sound';
import CardFace from '../cards/CardFace.vue';
import { cardSentence } from '../sentences';
import { scoresOn, TOTAL_LINE, type Cell } from './pad-lines';
import ScoredRow from './ScoredRow.vue';
import ScorePad from './ScorePad.vue';
import CardSpotlight from './CardSpotlight.vue';
import { useVerdict } from './verdict';
import { useWayBack } from './way-back';
import WayBackControls from './WayBackControls.vue';
import { useScores } from './scores';

const { animate } = defineProps<{ animate: boolean }>();

const { table, nameOf } = useScores();
const columns = computed(() => table.value.details.columns);
const wayBack = useWayBack(columns, animate);
const { step, stepMs, isDone, written, revealed, skip, again } = wayBack;
const open = ref<Cell | null>(null);

const { winner, verdict, lead, bestCard } = useVerdict(isDone);
watch(isDone, () => isDone.value && playSound('win'));
watch([step, isDone], () => (open.value = null));
useKey('escape', () => (isDone.value ? (open.value = null) : skip()));

const NONE: CardScore[] = [];
const stepScores = computed(() => (step.value ? [step.value.score] : NONE));
function scoringOf(seat: number) {
  if (open.value?.seat === seat) return scoresOn(columns.value[seat], open.value.line);
  return step.value?.seat === seat ? stepScores.value : NONE;
}
</script>

<template>
  <div class="scoring">
    <div class="journeys">
      <ScoredRow
        v-for="(fames, seat) in written"
        :key="seat"
        :seat
        :revealed="revealed(seat)"
        :scoring="scoringOf(seat)"
        :fame="fames[TOTAL_LINE - 1] ?? 0"
        :is-done
      />
    </div>
    <div class="side">
      <div class="stage">
        <div v-if="isDone" class="won">
          <CardFace :id="bestCard.card" role="img" :aria-label="cardSentence(bestCard.card)" data-test="best-card" />
          <div class="verdict">
            <div data-test="winner">
              <h2><Crown aria-hidden="true" /> {{ t('faraway.score.winner', { name: nameOf(winner) }) }}</h2>
              <p>{{ verdict }}</p>
            </div>
            <p class="soft">
              {{ lead > 0 ? t('faraway.score.lead', { lead }) : '' }}
              {{ t('faraway.score.bestCard', { fame: bestCard.fame }) }}
            </p>
          </div>
        </div>
        <CardSpotlight v-else-if="step" :key="step.score.card" :step :ms="stepMs" />
        <div v-else class="verdict">
          <h2>{{ t('faraway.score.counting') }}</h2>
          <p class="soft">{{ t('faraway.score.countingRow') }}</p>
        </div>
      </div>
      <ScorePad v-model="open" :written :columns :winner="isDone ? winner : undefined" :current="step" />
      <div class="buttons">
        <template v-if="isDone">
          <slot />
          <button type="button" class="button" data-test="way-back" @click="again">
            <RotateCcw aria-hidden="true" />{{ t('faraway.score.again') }}
          </button>
        </template>
        <WayBackControls v-else :way-back />
      </div>
    </div>
  </div>
</template>

<style scoped>
.scoring {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) max(26.6rem, 29%);
  gap: var(--s5);
  padding-left: var(--s2);
}

.journeys,
.side {
  display: flex;
  flex-direction: column;
  justify-content: center;
}

.side {
  --line: clamp(2rem, 5.2cqh, 2.6rem);
  gap: var(--s3);
  container-type: size;
}

.stage {
  flex: none;
  height: clamp(8rem, 25cqh, 13rem);
}

.verdict {
  display: grid;
  align-content: center;
  justify-items: center;
  height: 100%;
  text-align: center;

  h2 {
    max-width: 100%;
    max-height: 2.4em;
    overflow: hidden;
    font-size: 1.7rem;
    overflow-wrap: anywhere;
  }
}

.won {
  display: flex;
  gap: var(--s3);
  align-items: center;
  height: 100%;
  animation: rise 0.6s ease-out;

  .face {
    flex: none;
    height: min(100%, 8.5rem);
    rotate: -3deg;
  }

  .verdict {
    flex: 1;
    min-width: 0;
    line-height: 1.2;
  }

  h2,
  .lucide {
    color: var(--gold);
  }

  .lucide {
    font-size: 0.8em;
  }
}

.buttons {
  display: flex;
  flex-wrap: wrap;
  gap: var(--s2);
  justify-content: center;
}

@keyframes rise {
  from {
    opacity: 0;
    scale: 0.8;
  }
}
</style>
