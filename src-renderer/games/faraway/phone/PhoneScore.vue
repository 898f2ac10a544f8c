<script setup lang="ts">
// The pad fills in at the big screen's pace, so that no phone gives the winner away.
import { Crown, FastForward } from '@lucide/vue';
import { computed, ref } from 'vue';
import { t } from '../../../i18n';
import type { Cell } from '../scoring/pad-lines';
import ScorePad from '../scoring/ScorePad.vue';
import { useScores } from '../scoring/scores';
import { useVerdict } from '../scoring/verdict';
import { useWayBack } from '../scoring/way-back';

const { animate } = defineProps<{ animate: boolean }>();
const { table, nameOf } = useScores();
const columns = computed(() => table.value.details.columns);
const { step, isDone, written, skip } = useWayBack(columns, animate);
const { winner, verdict } = useVerdict(isDone);
const open = ref<Cell | null>(null);
</script>

<template>
  <div class="score">
    <div v-if="isDone" class="won" data-test="winner">
      <h2><Crown aria-hidden="true" /> {{ t('faraway.score.winner', { name: nameOf(winner) }) }}</h2>
      <p>{{ verdict }}</p>
    </div>
    <button v-else type="button" class="button" data-test="skip" @click="skip">
      <FastForward aria-hidden="true" />{{ t('faraway.score.skip') }}
    </button>
    <ScorePad v-model="open" :written :columns :winner="isDone ? winner : undefined" :current="step" />
  </div>
</template>

<style scoped>
.score {
  --line: calc(var(--touch) + 0.05rem);
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--s2);
  padding-inline: var(--s1);

  > .pad {
    padding: var(--s1);
    overflow: visible;
  }

  :deep(thead) {
    top: calc(-1 * var(--s2));
  }

  :deep(.total) {
    bottom: calc(-1 * var(--s2));
  }

  :deep(.helpers) {
    --card: 4.2rem;
    flex-wrap: wrap;
  }

  :deep(.reason) {
    --card: 4.2rem;
  }
}

.won {
  overflow-wrap: anywhere;
  text-align: center;

  h2 {
    color: var(--gold);
  }
}
</style>
