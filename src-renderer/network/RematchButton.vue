<script setup lang="ts">
import { Repeat } from '@lucide/vue';
import type { NetworkStatus } from '@shared/network';
import { t } from '../i18n';
import { useApp } from '../stores/app';

defineProps<{ status: NetworkStatus }>();
const app = useApp();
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
    {{
      t(
        status.rematch === 'possible' && !status.isSeated
          ? 'network.rematch.watch'
          : `network.rematch.${status.rematch}`,
      )
    }}
  </button>
</template>
