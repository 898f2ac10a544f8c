<script setup lang="ts">
// The pad of a game that is not on the table.
import { ref } from 'vue';
import type { Result } from '@shared/game';
import type { FarawayDetails } from '@shared/games/faraway/types';
import { writtenWhole, type Cell } from './pad-lines';
import ScorePad from './ScorePad.vue';

defineProps<{ details: FarawayDetails; result: Result }>();
const open = ref<Cell | null>(null);
</script>

<template>
  <ScorePad
    v-model="open"
    class="small"
    :written="details.columns.map(writtenWhole)"
    :columns="details.columns"
    :winner="result.winner"
  />
</template>

<style scoped>
.small {
  --line: 1.8rem;
  --number: 1.05rem;
}
</style>
