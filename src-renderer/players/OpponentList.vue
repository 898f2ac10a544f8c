<script setup lang="ts">
import type { Profile } from '@shared/players';
import { t } from '../i18n';
import { opponentText } from './players';

defineProps<{ opponents: Profile['opponents'] }>();
</script>

<template>
  <section class="opponents panel">
    <h3 class="caption">{{ t('players.opponents') }}</h3>
    <ul tabindex="0" :aria-label="t('players.opponents')" data-test="opponents">
      <li
        v-for="one in opponents"
        :key="one.key"
        :title="t('players.aheadOf', { name: opponentText(one), wins: one.ahead, games: one.games })"
      >
        <span class="clip">{{ opponentText(one) }}</span>
        <span class="bar" :style="{ '--share': `${(100 * one.ahead) / one.games}%` }" />
        <span class="count">{{ t('players.winsOf', { wins: one.ahead, games: one.games }) }}</span>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.opponents {
  display: grid;
  grid-template-rows: auto minmax(0, 1fr);
  gap: var(--s2);
  padding: var(--s3) var(--s4);
}

ul {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr) auto;
  gap: var(--s1) var(--s2);
  align-content: start;
  overflow-y: auto;
}

li {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
}

.bar {
  height: 0.5rem;
  border-radius: 0.25rem;
  background: linear-gradient(to right, var(--good) var(--share), var(--edge) 0);
}

.count {
  font-variant-numeric: tabular-nums;
  text-align: right;
}
</style>
