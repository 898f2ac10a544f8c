<script setup lang="ts">
import { toRef } from 'vue';
import type { TableSnapshot } from '@shared/table';
import { usePaced } from '../composables/paced';
import { provideTable, tableContext } from '../composables/table';
import { isPhone } from '../device/kind';
import { GAME_UIS } from '../games/lookup';
import { provideStudy } from '../study/study';

const props = defineProps<{ table: TableSnapshot }>();
const paced = usePaced(toRef(props, 'table'), GAME_UIS[props.table.game].prelude);
const context = tableContext(paced.table, paced.isShowing);
provideTable(context);
provideStudy(context, () => GAME_UIS[props.table.game]);
</script>

<template>
  <div class="screen">
    <div v-if="!isPhone" class="wood" />
    <component :is="GAME_UIS[table.game][isPhone ? 'phone' : 'table']" />
    <slot />
  </div>
</template>

<style scoped>
.screen {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
  isolation: isolate;
}

/* Not the screen's own background, which would be painted anew whenever the styles of the table's ancestors are. */
.wood {
  position: absolute;
  z-index: -1;
  inset: 0;
  background: url('../art/wood.svg'), radial-gradient(75% 80% at 50% 52%, var(--wood-lit), var(--wood));
}
</style>
