<script setup lang="ts">
// At the big screen: who plays on which device, the codes that seat one, and where this computer is reached.
import { computed } from 'vue';
import { shorten } from '@shared/names';
import ModalDialog from '../../components/ModalDialog.vue';
import { localized, t, textsAt } from '../../i18n';
import { useApp } from '../../stores/app';
import SeatTile from './SeatTile.vue';

const app = useApp();
const status = computed(() => app.game?.devices ?? null);
const people = computed(() => {
  const { table, learning } = app.game ?? {};
  const isOpen = status.value || (table?.status === 'unfinished' && !learning && !table.exercise);
  return (isOpen && table?.seats.flatMap(({ name, bot }, seat) => (bot === null ? { seat, name } : []))) || [];
});
const reach = computed(() => status.value?.addresses.find(({ address }) => address === status.value?.address)?.reach);
const choose = ({ target }: Event) => app.call('chooseAddress', { address: (target as HTMLSelectElement).value });
</script>

<template>
  <ModalDialog :title="t('device.title')" :width="people.length > 4 ? '82rem' : '62rem'">
    <p v-if="people.length === 0">{{ t('device.noTable') }}</p>
    <p v-else-if="!status">{{ t('device.offer') }}</p>
    <p v-else-if="status.problem" class="warn" role="alert">{{ localized(status.problem) }}</p>
    <p v-else class="how">{{ t('device.how') }} <b data-test="host">http://{{ status.host }}</b></p>
    <ul class="seats" :class="{ many: people.length > 4 }">
      <SeatTile
        v-for="{ seat, name } in people"
        :key="seat"
        :seat
        :name="shorten(name)"
        :device="status?.seats.find((one) => one.seat === seat)"
        :is-listening="Boolean(status?.host)"
      />
    </ul>
    <template v-if="status">
      <label class="address">
        <b>{{ t('device.address') }}</b>
        <select class="field" data-test="address" :value="status.address" @change="choose">
          <option v-for="one in status.addresses" :key="one.address" :value="one.address">{{ one.address }}</option>
        </select>
        <span v-if="reach" :class="reach === 'private' ? 'soft' : 'warn'">{{ t(`device.reach.${reach}`) }}</span>
      </label>
      <details>
        <summary>{{ t('device.trouble') }}</summary>
        <ul>
          <li v-for="check in textsAt('device.checks')" :key="check">{{ check }}</li>
        </ul>
      </details>
    </template>
  </ModalDialog>
</template>

<style scoped>
.how b {
  color: var(--gold);
  font-size: calc(1.4 * var(--type));
  white-space: nowrap;
  user-select: text;
}

.seats {
  --tile: 12.4rem;
  display: flex;
  flex-wrap: wrap;
  gap: var(--s4) var(--s5);
  justify-content: center;
  margin: var(--s4) 0;
}

.many {
  --tile: 10.2rem;
  column-gap: 1rem;
}

.address {
  display: flex;
  gap: var(--s3);
  align-items: center;

  > :not(span) {
    flex: none;
  }
}

.warn {
  color: var(--warn);
}

summary {
  margin-top: var(--s3);
  color: var(--gold);
  font-weight: 600;
  cursor: pointer;
}

details ul {
  padding: var(--s1) 0 0 var(--s4);
  list-style: disc;
}
</style>
