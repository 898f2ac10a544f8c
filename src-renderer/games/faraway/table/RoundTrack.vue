<script setup lang="ts">
import { ROUNDS } from '@shared/games/faraway/cards';
import { t } from '../../../i18n';

defineProps<{ round: number }>();
</script>

<template>
  <div class="track">
    <span class="caption">{{ t('faraway.table.round', { n: round }) }}</span>
    <span class="steps"><i v-for="n in ROUNDS" :key="n" :class="{ reached: n <= round }" /></span>
  </div>
</template>

<style scoped>
.track {
  display: grid;
  flex: none;
  gap: 0.2rem;
  width: 6.6rem;
  margin-left: var(--s1);
  white-space: nowrap;
}

.steps {
  display: flex;
  gap: 0.15rem;
}

i {
  flex: 1;
  height: 0.25rem;
  border-radius: 1rem;
  background: var(--edge);
}

.reached {
  background: var(--gold);
}
</style>
