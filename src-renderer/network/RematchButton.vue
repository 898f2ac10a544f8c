<script setup lang="ts">
import { Repeat } from '@lucide/vue';
import { computed } from 'vue';
import { shorten } from '@shared/names';
import type { NetworkStatus } from '@shared/network';
import { t } from '../i18n';
import { useApp } from '../stores/app';

const { status } = defineProps<{ status: NetworkStatus }>();
const app = useApp();

const label = computed(() => {
  const { rematch, isSeated, eager, lingering } = status;
  const named = ([name]: string[]) => ({ name: shorten(name, 12) });
  if (rematch === 'possible' && !isSeated) return t('network.rematch.watch');
  if (rematch === 'possible' && eager.length > 0) return t('network.rematch.wanted', named(eager));
  if (rematch === 'asked' && lingering.length > 0) return t('network.rematch.waitsFor', named(lingering));
  return rematch && t(`network.rematch.${rematch}`);
});
</script>

<template>
  <button
    v-if="status.rematch"
    type="button"
    class="button primary"
    data-test="rematch"
    :aria-disabled="status.rematch === 'asked'"
    @click="app.call('rematch', null)"
  >
    <Repeat aria-hidden="true" />
    {{ label }}
  </button>
</template>
