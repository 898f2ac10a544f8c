<script setup lang="ts">
// Who sits here and what they have.
import { Maximize2, Pencil } from '@lucide/vue';
import { computed } from 'vue';
import { has } from '@shared/games/faraway/cards';
import type { Plan } from '@shared/games/faraway/types';
import SeatBadge from '../../../components/SeatBadge.vue';
import { useTable } from '../../../composables/table';
import { t } from '../../../i18n';
import { useApp } from '../../../stores/app';
import SymbolCounts from './SymbolCounts.vue';

/** `isLarge` is null where all areas stay equal. */
const { seat } = defineProps<{ seat: number; isLarge: boolean | null; isMoving: boolean; plan: Plan | null }>();
defineEmits<{ enlarge: [] }>();

const app = useApp();
const { table, nameOf } = useTable('faraway');
const column = computed(() => table.value.details.columns[seat]);
const isBot = computed(() => table.value.seats[seat].bot !== null);
const showsFame = computed(() => app.settings.showScores && table.value.hasAids);
const hasGrey = computed(() => has(table.value.view, 'below'));
</script>

<template>
  <div class="area-head">
    <div class="name">
      <h2>
        <component
          :is="isLarge === null ? 'span' : 'button'"
          class="who"
          :class="{ moving: isMoving }"
          :title="isLarge === null ? undefined : t('faraway.table.enlarge', { name: nameOf(seat) })"
          :aria-pressed="isLarge ?? undefined"
          @click="$emit('enlarge')"
        >
          <SeatBadge :seat :bot="isBot" />
          <span class="clip">{{ nameOf(seat) }}</span>
          <Maximize2 v-if="isLarge === false" class="grow" aria-hidden="true" />
        </component>
      </h2>
      <b
        v-if="plan"
        class="fame planned"
        role="status"
        data-test="plan"
        :aria-label="t('faraway.plan.fame', { n: plan.column.total })"
        :title="t('faraway.plan.fame', { n: plan.column.total })"
      >
        <Pencil aria-hidden="true" />{{ plan.column.total }}
      </b>
      <b
        v-else-if="showsFame"
        class="fame"
        role="img"
        :aria-label="t('faraway.table.fameNow', { n: column.total })"
        :title="t('faraway.table.fameNow', { n: column.total })"
      >
        {{ t('faraway.table.fame', { n: column.total }) }}
      </b>
    </div>
    <SymbolCounts :counts="column.symbols" :has-grey />
  </div>
</template>

<style scoped>
.area-head {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.1rem;
  align-content: center;
  height: 100%;
  container-type: size;
}

.name,
.who,
.fame {
  display: flex;
  gap: 0.4rem;
  align-items: center;
}

h2 {
  min-width: 0;
  font-size: clamp(0.95 * var(--type), 26cqh, 1.3 * var(--type));
}

.who {
  max-width: 100%;
  border-radius: var(--s1);
}

.moving {
  color: var(--seat);
}

.grow {
  color: var(--ink-faint);
  font-size: 0.6em;
}

.who:hover .grow {
  color: var(--gold);
}

.fame {
  flex: none;
  gap: 0.15rem;
  color: var(--good);
  font-size: min(var(--type), 8cqw);
  white-space: nowrap;
}

.planned {
  padding: 0 0.5em;
  border: 0.09rem dashed;
  border-radius: 1em;
  color: var(--advice);
}
</style>
