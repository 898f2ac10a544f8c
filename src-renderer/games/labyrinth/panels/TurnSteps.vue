<script setup lang="ts">
// Whose turn it is and what comes next, in pictures, for a child who cannot read the prompt yet.
import { ArrowBigRight, Check, Footprints, SquareArrowRight } from '@lucide/vue';
import { useTable } from '../../../composables/table';
import PawnIcon from '../board/PawnIcon.vue';
import { useDraft } from '../draft';

const { table } = useTable('labyrinth');
const { acting, pushed, picked } = useDraft();
</script>

<template>
  <div v-if="table.toMove !== null" class="steps" aria-hidden="true" data-test="steps">
    <PawnIcon class="mover" :piece="table.view.players[table.toMove].pawn" />
    <template v-for="(icon, i) in [SquareArrowRight, Footprints, Check]" :key="i">
      <ArrowBigRight v-if="i > 0" class="then" />
      <span :class="{ now: acting !== null && i === (picked ? 2 : pushed ? 1 : 0) }"><component :is="icon" /></span>
    </template>
  </div>
</template>

<style scoped>
.steps {
  display: flex;
  flex: 1 1 100%;
  gap: var(--s1);
  align-items: center;
  justify-content: center;
  color: var(--ink-faint);

  .mover {
    width: 3.2rem;
    height: 3.2rem;
    margin-right: var(--s2);
  }
}

span {
  display: grid;
  padding: 0.3rem;
  border-radius: var(--s2);
  font-size: 1.6rem;
}

.now {
  background: var(--paper-mark);
  box-shadow: 0 0 0 0.13rem var(--paper-ink);
  color: var(--paper-ink);
}

.then {
  fill: currentColor;
}
</style>
