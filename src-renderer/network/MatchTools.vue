<script setup lang="ts">
// In the bar of a network game: the tally, and behind it all that settles a dispute.
import { Scale, TriangleAlert } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { shorten } from '@shared/names';
import type { NetworkStatus } from '@shared/network';
import ModalDialog from '../components/ModalDialog.vue';
import { useTable } from '../composables/table';
import { localized, seconds, t } from '../i18n';
import { useNotices } from '../stores/notices';
import RematchButton from './RematchButton.vue';

const { status } = defineProps<{ status: NetworkStatus | null }>();
const { table, isTracked, nameOf } = useTable();
const notices = useNotices();
const isOpen = ref(false);

const report = computed(() => table.value.match ?? { cause: null, faults: [], remarks: [], slowestMs: [] });
const winsOf = (seat: number) => status?.tally.wins.find(([name]) => name === table.value.seats[seat].name)?.[1] ?? 0;
const hasTally = computed(() => status?.tally.unseen === 0 && status.tally.games + Number(isTracked.value) > 1);
const tally = computed(() =>
  table.value.seats.map(({ name }, seat) => `${shorten(name, 10)} ${winsOf(seat)}`).join(' · '),
);
const findings = computed(() => status?.findings.map(localized) ?? []);
const remarks = computed(() => new Set([...findings.value, ...report.value.remarks.map(localized)]));

watch(isTracked, () => {
  const news = report.value.remarks.filter((text) => !findings.value.includes(localized(text)));
  for (const text of news) notices.add({ kind: 'problem', text });
});
</script>

<template>
  <RematchButton v-if="status && table.ending" :status />
  <button type="button" class="button quiet" data-test="match" :title="t('network.match.title')" @click="isOpen = true">
    <component
      :is="report.faults.length > 0 ? TriangleAlert : Scale"
      :class="{ warn: report.faults.length > 0 }"
      aria-hidden="true"
    />
    {{ hasTally && table.seats.length <= 3 ? tally : t('network.match.short') }}
  </button>
  <ModalDialog v-if="isOpen" :title="t('network.match.title')" @close="isOpen = false">
    <table>
      <thead class="soft">
        <tr>
          <th />
          <th v-if="hasTally">{{ t('network.match.wins') }}</th>
          <th>{{ t('network.match.slowest') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(ms, seat) in report.slowestMs" :key="seat">
          <th>{{ nameOf(seat) }}</th>
          <td v-if="hasTally">{{ winsOf(seat) }}</td>
          <td>{{ ms === null ? '–' : seconds(Math.round(ms / 100) * 100) }}</td>
        </tr>
      </tbody>
    </table>
    <ul>
      <li v-for="(fault, i) in report.faults" :key="i" class="warn">{{ localized(fault) }}</li>
      <li v-if="report.faults.length === 0">{{ t('network.match.clean') }}</li>
      <li v-if="report.cause">{{ localized(report.cause) }}</li>
      <li v-for="remark in remarks" :key="remark">{{ remark }}</li>
    </ul>
  </ModalDialog>
</template>

<style scoped>
.button {
  flex: none;
  min-height: 2.3rem;
}

.warn {
  color: var(--warn);
}

table {
  width: 100%;
  margin-bottom: var(--s4);
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;
  text-align: right;
}

tbody tr {
  border-top: 0.07rem solid var(--edge);
}

th,
td {
  padding: var(--s1) 0;
}

tbody th {
  text-align: left;
}

ul {
  display: grid;
  gap: var(--s2);
  user-select: text;
}
</style>
