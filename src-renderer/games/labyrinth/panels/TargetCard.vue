<script setup lang="ts">
// What the person to move seeks: one card, several, or a back that shows them while it is held.
import { Eye } from '@lucide/vue';
import { computed } from 'vue';
import { has } from '@shared/games/labyrinth/tiles';
import { useTable } from '../../../composables/table';
import { t } from '../../../i18n';
import { homeUrl } from '../art';
import { useFaces } from '../faces';
import { treasureName } from '../sentences';
import type { useTargets } from '../target';
import TreasureChip from './TreasureChip.vue';

/** With `isFlat`, the words stand beside the card, and not below it. */
const { goal } = defineProps<{ goal: ReturnType<typeof useTargets>; isFlat?: boolean }>();
const { seat, targets, isShown, holding } = goal;
const { table } = useTable('labyrinth');
const faceOf = useFaces();

const treasures = computed(() => targets.value.filter((target) => target !== 'home'));
const text = computed(() => {
  const [first, second] = targets.value;
  if (first === undefined)
    return t(isShown.value || seat.value === null ? 'labyrinth.turn.later' : 'labyrinth.turn.hold');
  if (second !== undefined) return t('labyrinth.turn.any');
  return first === 'home' ? t('labyrinth.turn.home') : treasureName(faceOf(first));
});
</script>

<template>
  <div :class="{ flat: isFlat }">
    <h2 class="caption">{{ t(has(table.view, 'anyOrder') ? 'labyrinth.turn.targets' : 'labyrinth.turn.target') }}</h2>
    <component
      :is="isShown ? 'div' : 'button'"
      class="target"
      data-test="target"
      v-on="isShown || seat === null ? {} : holding(seat)"
    >
      <img v-if="targets[0] === 'home'" class="card" :src="homeUrl(table.view.players[seat ?? 0].pawn)" alt="" />
      <span
        v-else-if="treasures.length > 0"
        class="several"
        :style="{ '--across': Math.ceil(Math.sqrt(treasures.length)) }"
      >
        <TreasureChip v-for="id in treasures" :id :key="id" :aria-hidden="treasures.length === 1" />
      </span>
      <span v-else class="card hidden"><Eye v-if="!isShown" aria-hidden="true" /></span>
      <span :class="targets.length === 0 ? 'note soft' : 'name'">{{ text }}</span>
    </component>
  </div>
</template>

<style scoped>
.target {
  display: grid;
  grid-template-rows: auto minmax(3.6rem, auto);
  gap: var(--s2);
  align-items: start;
  justify-items: center;
  width: 100%;
  margin-top: var(--s2);
  border-radius: var(--s2);
}

.card,
.several {
  width: var(--chip);
  height: var(--chip);
}

.several {
  display: grid;
  grid-template-columns: repeat(var(--across), auto);
  gap: 0.1rem;
  place-content: center;

  > * {
    --chip: calc(var(--whole, 6.5rem) / var(--across) - 0.1rem);
  }
}

.hidden {
  display: grid;
  place-items: center;
  border-radius: 18%;
  background: var(--back);
  color: var(--gold);
  font-size: calc(1.8 * var(--type));
}

.note {
  font-size: calc(0.85 * var(--type));
  line-height: 1.2;
}

.name {
  font: 600 calc(1.1 * var(--type)) var(--display);
}

.flat {
  --whole: 4.7rem;
  position: relative;

  h2 {
    position: absolute;
    top: var(--s1);
    left: calc(var(--chip) + var(--s2));
  }

  .target {
    grid-template: auto / auto minmax(0, 1fr);
    place-items: center start;
    margin: 0;

    > :last-child {
      padding-top: var(--s3);
      line-height: 1.1;
    }
  }
}
</style>
