<script setup lang="ts">
// How long the turn has taken, the same at every end of a network game.
import { Timer } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import type { NetworkStatus } from '@shared/network';
import ConfirmDialog from '../components/ConfirmDialog.vue';
import { useMainTime } from '../composables/main-time';
import { useTable } from '../composables/table';
import { t } from '../i18n';
import { useApp } from '../stores/app';

const { status } = defineProps<{ status: NetworkStatus }>();
const app = useApp();
const { nameOf } = useTable();
const now = useMainTime(250);
const ms = computed(() => Math.max(0, now.value - status.turnBegan));
const mayGiveUp = computed(() => status.mayGiveUp && !status.isReconnecting && ms.value > status.limitMs + 1000);
const isAsking = ref(false);
watch(mayGiveUp, () => (isAsking.value = false));
</script>

<template>
  <span class="clock" :class="ms > status.limitMs ? 'late' : 'soft'" role="timer" data-test="turn-clock">
    <Timer aria-hidden="true" />{{ t('seconds', { time: Math.floor(ms / 1000) }) }}
  </span>
  <button v-if="mayGiveUp" type="button" class="button" data-test="give-up" @click="isAsking = true">
    {{ t('network.giveUp.button') }}
  </button>
  <ConfirmDialog
    v-if="isAsking && mayGiveUp"
    :title="t('network.giveUp.title', { name: nameOf(status.awaited ?? 0) })"
    :detail="t('network.giveUp.detail')"
    :answer="t('network.giveUp.button')"
    @confirm="app.call('giveUpOnPlayer', null)"
    @close="isAsking = false"
  />
</template>

<style scoped>
.clock {
  display: inline-flex;
  flex: none;
  gap: var(--s1);
  align-items: center;
  font-size: calc(1.15 * var(--type));
  font-variant-numeric: tabular-nums;
}

.late {
  color: var(--warn);
}

.button {
  flex: none;
  min-height: 2.1rem;
}
</style>
