<script setup lang="ts">
import { Crown, FastForward, RotateCcw } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { printedNumber } from '@shared/games/faraway/cards';
import { useKey } from '../../../composables/keys';
import { useTable } from '../../../composables/table';
import { listOf, t } from '../../../i18n';
import AfterGame from '../../../study/AfterGame.vue';
import ScoredRow from './ScoredRow.vue';
import ScorePad from './ScorePad.vue';
import { SANCTUARY_LINE, useWayBack, type Cell } from './way-back';

const { animate } = defineProps<{ animate: boolean }>();
const emit = defineEmits<{ counting: [boolean] }>();

const { table, nameOf } = useTable('faraway');
const { line, done, skip, again } = useWayBack(animate);
const open = ref<Cell | null>(null);

watch(done, () => emit('counting', !done.value), { immediate: true });
watch(line, () => (open.value = null));
useKey('escape', () => (done.value ? (open.value = null) : skip()));

const winner = computed(() => table.value.result?.winner ?? 0);
const verdict = computed(() => {
  const { columns, tieBreak } = table.value.details;
  const fame = columns[winner.value].total;
  if (!tieBreak) return t('faraway.score.withFame', { fame });
  const [own, ...others] = tieBreak.map(({ card }) => String(printedNumber(card)));
  return t('faraway.score.tieBreak', { fame, own, others: listOf(others) });
});
const litLine = (seat: number) => (open.value?.seat === seat ? open.value.line : done.value ? 0 : line.value);
</script>

<template>
  <div class="scoring" :class="`for-${table.seats.length}`">
    <div class="journeys">
      <ScoredRow v-for="(_, seat) in table.seats" :key="seat" :seat="seat" :revealed="line" :line="litLine(seat)" />
    </div>
    <div class="side">
      <div v-if="done" class="verdict won" data-test="winner">
        <Crown aria-hidden="true" />
        <h2>{{ t('faraway.score.winner', { name: nameOf(winner) }) }}</h2>
        <p>{{ verdict }}</p>
      </div>
      <div v-else class="verdict">
        <h2>{{ t('faraway.score.counting') }}</h2>
        <p class="soft">
          {{ t(line === SANCTUARY_LINE ? 'faraway.score.countingSanctuaries' : 'faraway.score.countingRow') }}
        </p>
      </div>
      <ScorePad
        v-model="open"
        :filled="line"
        :columns="table.details.columns"
        :winner="winner"
        :names-cards="Boolean(table.exercise) && table.seats.length < 5"
      />
      <div class="buttons">
        <button type="button" class="button" data-test="way-back" @click="done ? again() : skip()">
          <component :is="done ? RotateCcw : FastForward" aria-hidden="true" />{{
            t(done ? 'faraway.score.again' : 'faraway.score.skip')
          }}
        </button>
        <AfterGame v-if="done" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.scoring {
  --card: 4.1rem;
  --sanctuary-card: var(--card);
  --gap: 0.2rem;
  --pad: 0.25rem;
  --wrap: nowrap;
  display: grid;
  grid-template: minmax(0, 1fr) / 56rem 26.6rem;
  gap: var(--s4);
  justify-content: center;
}

.for-4,
.for-5 {
  --card: 4.5rem;
  --pad: 0.6rem;
}

.for-2,
.for-3 {
  --card: 6.45rem;
  --gap: 0.4rem;
  --wrap: wrap;
}

.for-2 {
  --pad: 1rem;
}

.for-3 {
  --card: 5.6rem;
  --sanctuary-card: 4.2rem;
}

.journeys,
.side {
  display: flex;
  flex-direction: column;
  justify-content: center;
}

.journeys {
  gap: calc(var(--pad) + 0.05rem);
}

.side {
  gap: var(--s3);
}

.verdict {
  display: grid;
  flex: none;
  align-content: center;
  justify-items: center;
  min-height: 6.2rem;
  text-align: center;

  h2 {
    max-width: 100%;
    overflow: hidden;
    font-size: 1.8rem;
    overflow-wrap: anywhere;
  }
}

.won {
  animation: rise 0.6s ease-out;

  h2,
  .lucide {
    color: var(--gold);
  }

  .lucide {
    font-size: 1.6rem;
  }
}

.buttons {
  display: flex;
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
