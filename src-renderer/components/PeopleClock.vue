<script setup lang="ts">
// The time of the person to move, or else of the first at this screen.
import { Timer } from '@lucide/vue';
import { computed } from 'vue';
import type { ClockStatus } from '@shared/clock';
import type { Seat } from '@shared/game';
import { useMainTime } from '../composables/main-time';
import { useTable } from '../composables/table';
import { isDevice } from '../device/kind';
import { t } from '../i18n';

const WARN_BELOW_MS = 10_000;

const { clock } = defineProps<{ clock: ClockStatus }>();
const { table, people: own, nameOf } = useTable();
/** The big screen also shows the time of those on devices. */
const people = computed(() =>
  isDevice ? own.value : table.value.seats.flatMap(({ bot }, seat) => (bot === null ? seat : [])),
);
const now = useMainTime(200);

const leftOf = (seat: Seat) =>
  Math.max(0, Math.min(clock.leftMs[seat], clock.running?.seat === seat ? clock.running.endsAt - now.value : Infinity));

function timeOf(seat: Seat): string {
  const seconds = Math.ceil(leftOf(seat) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

const seat = computed(() => people.value.find((one) => one === table.value.toMove) ?? people.value[0]);
const all = computed(() => people.value.map((one) => t('clock.left', { name: nameOf(one), time: timeOf(one) })));
</script>

<template>
  <b
    class="clock"
    :class="{ soft: !clock.running, short: leftOf(seat) < WARN_BELOW_MS }"
    role="timer"
    data-test="clock"
    :title="all.join('\n')"
    :aria-label="all[people.indexOf(seat)]"
  >
    <Timer aria-hidden="true" />{{ timeOf(seat) }}
  </b>
</template>

<style scoped>
.clock {
  display: inline-flex;
  flex: none;
  gap: var(--s1);
  align-items: center;
  margin-right: var(--s2);
  font-size: calc(1.25 * var(--type));
  font-variant-numeric: tabular-nums;
}

.short {
  color: var(--warn);
}
</style>
