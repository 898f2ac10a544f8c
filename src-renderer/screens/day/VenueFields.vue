<script setup lang="ts">
// Where a day's relay listens.
import { shallowRef } from 'vue';
import type { Venue } from '@shared/day';
import { t } from '../../i18n';
import { useApp } from '../../stores/app';

const venue = defineModel<Venue>({ required: true });
const addresses = shallowRef<string[]>([]);

void useApp()
  .call('ownAddresses', null)
  .then((found = []) => {
    addresses.value = found;
    if (!found.includes(venue.value.address)) venue.value = { ...venue.value, address: found[0] ?? '' };
  });
</script>

<template>
  <div class="venue">
    <label>
      <b>{{ t('network.address') }}</b>
      <select v-model="venue.address" class="field" data-test="address">
        <option v-for="address in addresses" :key="address" :value="address">
          {{ t(address.startsWith('127.') ? 'network.onlyHere' : 'network.reachable', { address }) }}
        </option>
      </select>
    </label>
    <label>
      <b>{{ t('day.form.port') }}</b>
      <input v-model.number="venue.port" class="field" type="number" min="0" max="65535" required data-test="port" />
    </label>
  </div>
</template>

<style scoped>
.venue {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 7rem;
  gap: var(--s3);
}

label {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.15rem;
}
</style>
