<script setup lang="ts">
// The whole page in a browser: its seat at the table, or the way to one.
import { WifiOff } from '@lucide/vue';
import { defineAsyncComponent } from 'vue';
import NoticeList from '../components/NoticeList.vue';
import { useTurnGuard } from '../composables/presses';
import { t } from '../i18n';
import TableScreen from '../screens/TableScreen.vue';
import { useApp } from '../stores/app';
import DeviceSettings from './DeviceSettings.vue';
import JoinForm from './JoinForm.vue';
import { standing } from './link';
import SeatRules from './SeatRules.vue';
import { useTurnSignal } from './turn-signal';

const PadScreen = defineAsyncComponent(() => import('../pad/PadScreen.vue'));

const app = useApp();
useTurnGuard();
useTurnSignal();
</script>

<template>
  <div v-if="app.game || app.pad" class="seated">
    <p v-if="standing === 'lost' || standing === 'closed' || !app.game" class="break" role="status" data-test="break">
      <WifiOff aria-hidden="true" />{{ t(standing === 'lost' ? 'device.link.lost' : 'device.link.closed') }}
    </p>
    <PadScreen v-if="app.pad" v-bind="app.pad" />
    <TableScreen v-else-if="app.game" :key="`${app.game.id} ${app.game.table.people}`" :table="app.game.table" />
  </div>
  <JoinForm v-else />
  <DeviceSettings v-if="app.dialog === 'settings'" @close="app.dialog === 'settings' && (app.dialog = null)" />
  <SeatRules v-else-if="app.dialog === 'rules' && app.game" :game="app.game.table.game" @close="app.dialog = null" />
  <NoticeList />
</template>

<style scoped>
.seated {
  display: flex;
  flex-direction: column;
  height: 100%;

  > :last-child {
    min-height: 0;
  }
}

.break {
  display: flex;
  gap: var(--s2);
  align-items: center;
  justify-content: center;
  padding: var(--s1) var(--s3);
  background: var(--warn);
  color: var(--table);
  font-size: calc(0.9 * var(--type));
  font-weight: 600;
  line-height: 1.2;
}
</style>
