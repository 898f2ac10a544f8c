<script setup lang="ts">
// The target, the spare, and the buttons that end a turn.
import { RotateCw, Undo2 } from '@lucide/vue';
import { has } from '@shared/games/labyrinth/tiles';
import { useTable } from '../../../composables/table';
import { t } from '../../../i18n';
import HelpRing from '../board/HelpRing.vue';
import TileFace from '../board/TileFace.vue';
import { useDraft } from '../draft';
import { useHelp } from '../help';
import { sidesOf } from '../sentences';
import { useSpareDrag } from '../spare-drag';
import type { useTargets } from '../target';
import ConfirmButton from './ConfirmButton.vue';
import TargetCard from './TargetCard.vue';
import TurnSteps from './TurnSteps.vue';

const { goal } = defineProps<{ goal: ReturnType<typeof useTargets> }>();
const { table, people } = useTable('labyrinth');
const { at: dragged, begin: drag } = useSpareDrag();
const { acting, open, pushed, pointed, wasReminded, lit, rotate, takeBack } = useDraft();

const { mustTurn } = useHelp(goal.targets);
</script>

<template>
  <section class="turn panel">
    <TurnSteps v-if="has(table.view, 'openTargets') && people.length > 0" />
    <TargetCard v-if="people.length > 0" class="half" :goal />
    <div class="half">
      <h2 class="caption">{{ t('labyrinth.turn.spare') }}</h2>
      <button
        type="button"
        class="spare"
        data-test="spare"
        data-repeats
        :data-open="open"
        :aria-label="t('labyrinth.turn.spareLabel', { sides: sidesOf(open) })"
        :aria-disabled="acting === null"
        @click="rotate(1)"
        @pointerdown="drag"
      >
        <TileFace
          class="card"
          :open="open"
          :treasure="table.view.spare.treasure"
          :is-target="goal.targets.value.some((target) => target === table.view.spare.treasure)"
          :class="{ away: dragged || pushed }"
        />
        <HelpRing v-if="mustTurn"><RotateCw aria-hidden="true" /></HelpRing>
        <span v-if="people.length > 0" class="button" :aria-disabled="acting === null"
          ><RotateCw aria-hidden="true" />{{ t('labyrinth.turn.rotate') }} <kbd>R</kbd></span
        >
      </button>
    </div>
    <TileFace
      v-if="dragged && !pointed"
      class="card dragged"
      :style="{ transform: `translate(${dragged.x}px, ${dragged.y}px)` }"
      :open
      :treasure="table.view.spare.treasure"
    />
    <template v-if="people.length > 0">
      <p class="wide reminder" role="status" data-test="reminder">
        {{ wasReminded && lit ? t('labyrinth.turn.short.title') : '' }}
      </p>
      <ConfirmButton class="wide end" />
      <button type="button" class="button quiet wide" :aria-disabled="!pushed" @click="takeBack">
        <Undo2 aria-hidden="true" />{{ t('labyrinth.turn.takeBack') }}
      </button>
    </template>
  </section>
</template>

<style scoped>
.turn {
  --chip: 6.4rem;
  display: flex;
  flex-wrap: wrap;
  gap: var(--s2) 0;
  padding: var(--s3);
  box-shadow: 0 0.16rem var(--shade);
}

.half {
  flex: 1 1 50%;
  min-width: 0;
  text-align: center;
}

.ring {
  z-index: 1;
  top: calc(var(--chip) - 1.8rem);
  right: 0;
}

.spare {
  position: relative;
  display: grid;
  grid-template-rows: auto minmax(3.6rem, auto);
  gap: var(--s2);
  align-items: start;
  justify-items: center;
  width: 100%;
  margin-top: var(--s2);
  border-radius: var(--s2);
}

.card {
  width: var(--chip);
  height: var(--chip);
}

.spare .card {
  cursor: grab;
  touch-action: none;
}

.away {
  opacity: 0.55;
}

.dragged {
  position: fixed;
  z-index: 5;
  top: calc(var(--chip) / -2);
  left: calc(var(--chip) / -2);
  pointer-events: none;
}

.wide {
  flex: 1 1 100%;
}

/* Below the buttons, so that it moves neither. */
.reminder {
  order: 1;
  color: var(--gold);
  font-weight: 600;
  text-align: center;
}

.end {
  min-height: 2.75rem;
}
</style>
