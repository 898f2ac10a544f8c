<script setup lang="ts">
import { computed, watchEffect } from 'vue';
import { has, stackSizes, TREASURE_COUNT } from '@shared/games/labyrinth/tiles';
import type { Labyrinth } from '@shared/games/labyrinth/types';
import { t } from '../../i18n';

const { players } = defineProps<{ players: number }>();
const options = defineModel<Labyrinth['options']>({ required: true });
const most = computed(() => Math.floor(TREASURE_COUNT / players));
const set = (cards: number) => (options.value = { ...options.value, cards: cards < most.value ? cards : null });
watchEffect(() => (options.value.cards ?? 0) >= most.value && set(most.value));

const sizes = computed(() => stackSizes(players, options.value));
const setStack = (seat: number, size: number) =>
  (options.value = { ...options.value, stacks: sizes.value.with(seat, size) });
// Numbers for other seats, or without the variant, would be refused.
watchEffect(() => {
  const { stacks, ...rest } = options.value;
  if (stacks && (stacks.length !== players || !has(rest, 'handicap'))) options.value = rest;
});
</script>

<template>
  <div v-if="has(options, 'handicap')" class="line">
    <b>{{ t('labyrinth.options.stacks') }}</b>
    <div class="stacks">
      <label v-for="(size, seat) in sizes" :key="seat">
        <span class="soft" aria-hidden="true">{{ seat + 1 }}.</span>
        <select
          class="field"
          :value="size"
          :aria-label="t('labyrinth.options.stack', { n: seat + 1 })"
          @change="setStack(seat, Number(($event.target as HTMLSelectElement).value))"
        >
          <option v-for="n in TREASURE_COUNT - players + 1" :key="n" :value="n">{{ n }}</option>
        </select>
      </label>
    </div>
  </div>
  <div v-else class="line">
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

<style scoped>
.stacks,
label {
  display: flex;
  gap: var(--s2);
  align-items: center;
}
</style>
