<script setup lang="ts">
// Where one person plays, and how to change that.
import { Monitor, Smartphone, WifiOff } from '@lucide/vue';
import { computed } from 'vue';
import type { DeviceSeat } from '@shared/devices';
import SeatBadge from '../../components/SeatBadge.vue';
import { t } from '../../i18n';
import { useApp } from '../../stores/app';
import QrCode from './QrCode.vue';

/** Without a `device`, the seat is at this screen. */
const { seat, device, isListening } = defineProps<{
  seat: number;
  name: string;
  device?: DeviceSeat;
  isListening: boolean;
}>();
const app = useApp();
const invitation = computed(() => (isListening ? device?.invitation : null));
const where = computed(() => (!device ? 'screen' : device.isConnected ? 'connected' : 'away'));
const ICONS = { screen: Monitor, connected: Smartphone, away: WifiOff };
const move = (to: 'device' | 'screen') => app.call('moveSeat', { seat, to });
</script>

<template>
  <li :data-seat="seat" :data-link="invitation?.link">
    <h3><SeatBadge :seat :bot="false" /><span class="clip">{{ name }}</span></h3>
    <template v-if="invitation">
      <QrCode class="picture" :text="invitation.link" :label="t('device.qr', { name })" />
      <b class="code" data-test="code">{{ invitation.code.slice(0, 3) }} {{ invitation.code.slice(3) }}</b>
    </template>
    <template v-else>
      <div class="picture state" :class="where">
        <component :is="ICONS[where]" aria-hidden="true" />
        <p role="status">{{ t(`device.where.${where}`) }}</p>
      </div>
      <button type="button" class="button" data-test="to-device" @click="move('device')">
        {{ t(device ? 'device.toOther' : 'device.toDevice') }}
      </button>
    </template>
    <button v-if="device" type="button" class="button quiet" data-test="to-screen" @click="move('screen')">
      {{ t('device.toScreen') }}
    </button>
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--s1);
  align-content: start;
  width: var(--tile);
  text-align: center;
}

h3 {
  display: flex;
  gap: var(--s2);
  align-items: center;
  justify-content: center;
  margin-bottom: var(--s1);
}

.picture {
  width: var(--tile);
  height: var(--tile);
  border-radius: var(--s2);
}

.state {
  display: grid;
  gap: var(--s2);
  place-content: center;
  justify-items: center;
  padding: var(--s2);
  background: var(--well);

  .lucide {
    font-size: 2.4rem;
  }
}

.connected {
  color: var(--good);
}

.away {
  color: var(--warn);
}

.code {
  color: var(--gold);
  font-size: 1.6rem;
  letter-spacing: 0.08em;
  line-height: 2.25rem;
  white-space: nowrap;
}

.button {
  padding: 0 var(--s1);
  font-size: calc(0.88 * var(--type));
  line-height: 1.1;
  white-space: normal;
}
</style>
