<script setup lang="ts">
// The pad of a game that is not on the table.
import { ref } from 'vue';
import type { Result } from '@shared/game';
import type { FarawayDetails } from '@shared/games/faraway/types';
import ScorePad from './ScorePad.vue';
import { TOTAL_LINE, type Cell } from './way-back';

defineProps<{ details: FarawayDetails; result: Result }>();
const open = ref<Cell | null>(null);
</script>

<template>
  <ScorePad
    v-model="open"
    class="small"
    :filled="TOTAL_LINE"
    :columns="details.columns"
    :winner="result.winner"
    :names-cards="details.columns.length < 5"
  />
</template>

<style scoped>
.small {
  --line: 1.8rem;
  --number: 1.05rem;
}
</style>
