<script setup lang="ts">
import { Flag } from '@lucide/vue';
import { shorten } from '@shared/names';
import ModalDialog from '../components/ModalDialog.vue';
import { isolated, t } from '../i18n';
import { useApp } from '../stores/app';

const emit = defineEmits<{ close: [] }>();
const app = useApp();
const seats = app.game?.table.seats ?? [];
const people = seats.flatMap(({ name, bot }, seat) =>
  bot === null ? { seat, name: isolated(shorten(name)) || t('seat.unnamed', { n: seat + 1 }) } : [],
);

async function resign(seat: number) {
  await app.call('resign', { seat });
  emit('close');
}
</script>

<template>
  <ModalDialog :title="t('resign.title')" width="30rem" @close="emit('close')">
    <p class="soft">{{ t(seats.length === 2 ? 'resign.ofTwo' : 'resign.ofMore') }}</p>
    <div class="answers">
      <button v-for="{ seat, name } in people" :key="seat" type="button" class="button" @click="resign(seat)">
        <Flag aria-hidden="true" /><span class="clip">{{ t('resign.as', { name }) }}</span>
      </button>
      <button type="button" class="button primary" @click="emit('close')">{{ t('resign.playOn') }}</button>
    </div>
  </ModalDialog>
</template>

<style scoped>
.answers {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--s2);
  margin-top: var(--s4);
}
</style>
