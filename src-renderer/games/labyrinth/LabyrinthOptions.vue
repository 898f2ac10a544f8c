<script setup lang="ts">
import { computed, watch, watchEffect } from 'vue';
import { has, stackSizes, TREASURE_COUNT } from '@shared/games/labyrinth/tiles';
import type { Labyrinth } from '@shared/games/labyrinth/types';
import { shorten } from '@shared/names';
import { t } from '../../i18n';

const { seats } = defineProps<{ seats: { key: string | number; name: string }[] }>();
const options = defineModel<Labyrinth['options']>({ required: true });
const most = computed(() => Math.floor(TREASURE_COUNT / seats.length));
const set = (cards: number) => (options.value = { ...options.value, cards: cards < most.value ? cards : null });
watchEffect(() => (options.value.cards ?? 0) >= most.value && set(most.value));

const sizes = computed(() => stackSizes(seats.length, options.value));
const setStack = (seat: number, size: number) =>
  (options.value = { ...options.value, stacks: sizes.value.with(seat, size) });
const nameOf = (seat: number) => shorten(seats[seat].name, 14) || t('seat.unnamed', { n: seat + 1 });

// A number stays with its player. Whoever is new gets the usual share, as far as cards are left.
watch(
  () => seats.map(({ key }) => key),
  (keys, before = keys) => {
    // The usual numbers are chosen anew for another number of players.
    const usual =
      keys.length === before.length && keys.some((key, seat) => key !== before[seat]) ? sizes.value : undefined;
    const { stacks = usual, ...rest } = options.value;
    if (!stacks || !has(rest, 'handicap')) return;
    if (stacks.length !== before.length) return void (options.value = rest);
    const kept = keys.map((key): number | undefined => stacks[before.indexOf(key)]);
    const left = kept.reduce((cards: number, size) => cards - (size ?? 0), TREASURE_COUNT);
    const share = Math.max(1, Math.min(most.value, Math.floor(left / kept.filter((size) => !size).length)));
    options.value = { ...rest, stacks: kept.map((size) => size ?? share) };
  },
  { immediate: true },
);
// Numbers without the variant would be refused.
watchEffect(() => {
  const { stacks, ...rest } = options.value;
  if (stacks && !has(rest, 'handicap')) options.value = rest;
});
</script>

<template>
  <div v-if="has(options, 'handicap')" class="line">
    <b>{{ t('labyrinth.options.stacks') }}</b>
    <div class="stacks">
      <label v-for="({ key }, seat) in seats" :key>
        <span class="soft clip" dir="auto" aria-hidden="true">{{ nameOf(seat) }}</span>
        <select
          class="field"
          :value="sizes[seat]"
          :aria-label="t('labyrinth.options.stack', { n: seat + 1, name: nameOf(seat) })"
          @change="setStack(seat, Number(($event.target as HTMLSelectElement).value))"
        >
          <option v-for="n in TREASURE_COUNT - seats.length + 1" :key="n" :value="n">{{ n }}</option>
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
  min-width: 0;
}

label {
  flex-direction: column;
  gap: 0;
}

.clip {
  max-width: 100%;
}
</style>
