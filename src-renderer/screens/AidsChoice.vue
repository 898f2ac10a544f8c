<script setup lang="ts">
// Who has the aids: everybody, nobody, or one person.
import { computed } from 'vue';
import type { GameId } from '@shared/game';
import { shorten } from '@shared/names';
import { isolated, t } from '../i18n';
import type { SeatDraft } from './seat-draft';

defineProps<{ game: GameId }>();
const forAll = defineModel<boolean>({ required: true });
const seats = defineModel<SeatDraft[]>('seats', { required: true });

const people = computed(() => seats.value.filter(({ bot }) => bot === null));
const helped = computed(() => (forAll.value ? undefined : people.value.find(({ isHelped }) => isHelped)));
const choice = computed({
  get: () => helped.value?.key ?? (forAll.value ? 'all' : 'none'),
  set(chosen) {
    forAll.value = chosen === 'all';
    for (const seat of seats.value) seat.isHelped = seat.key === chosen || undefined;
  },
});
const nameOf = (seat: SeatDraft) =>
  isolated(shorten(seat.name, 14) || t('seat.unnamed', { n: seats.value.indexOf(seat) + 1 }));
</script>

<template>
  <div class="line">
    <div>
      <b>{{ t('setup.aids') }}</b>
      <p class="soft">{{ t(helped ? `${game}.aidsForOne` : `${game}.aids`) }}</p>
    </div>
    <select v-model="choice" class="field" :aria-label="t('setup.aids')">
      <option value="all">{{ t('setup.forAll') }}</option>
      <option value="none">{{ t('setup.forNone') }}</option>
      <option v-for="seat in people" :key="seat.key" :value="seat.key">
        {{ t('setup.forOne', { name: nameOf(seat) }) }}
      </option>
    </select>
  </div>
</template>

<style scoped>
select {
  flex: none;
  width: 12.5rem;
}
</style>
