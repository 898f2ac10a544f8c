<script setup lang="ts">
import { computed, watchEffect } from 'vue';
import { TREASURE_COUNT } from '@shared/games/labyrinth/tiles';
import type { Labyrinth } from '@shared/games/labyrinth/types';
import { t } from '../../i18n';

const { players } = defineProps<{ players: number }>();
const options = defineModel<Labyrinth['options']>({ required: true });
const most = computed(() => Math.floor(TREASURE_COUNT / players));
const set = (cards: number) => (options.value = { cards: cards < most.value ? cards : null });
watchEffect(() => (options.value.cards ?? 0) >= most.value && set(most.value));
</script>

<template>
  <div class="line">
    <div>
      <b>{{ t('labyrinth.options.cards') }}</b>
      <p class="soft">{{ t('labyrinth.options.hint') }}</p>
    </div>
    <select
      class="field"
      :value="options.cards ?? most"
      :aria-label="t('labyrinth.options.cards')"
      @change="set(Number(($event.target as HTMLSelectElement).value))"
    >
      <option v-for="n in most" :key="n" :value="n">{{ n === most ? t('labyrinth.options.all', { n }) : n }}</option>
    </select>
  </div>
</template>
