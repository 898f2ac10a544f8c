<script setup lang="ts">
import { computed } from 'vue';
import type { ClockPlan } from '@shared/clock';
import { localeTag, t } from '../i18n';

const SECONDS = { turn: [15, 30, 60, 120], game: [180, 300, 600, 1200] };
const USUAL = (['turn', 'game'] as const).flatMap((per) =>
  SECONDS[per].map((seconds) => ({ per, ms: 1000 * seconds })),
);

const clock = defineModel<ClockPlan | undefined>({ required: true });
/** With one from a settings file that was edited. */
const choices = computed(() => {
  const isListed = USUAL.some(({ per, ms }) => per === clock.value?.per && ms === clock.value.ms);
  return !clock.value || isListed ? USUAL : [...USUAL, clock.value];
});

function nameOf({ per, ms }: ClockPlan): string {
  const [amount, unit] = ms % 60_000 === 0 ? [ms / 60_000, 'minute'] : [ms / 1000, 'second'];
  return t(`clock.${per}`, { time: amount.toLocaleString(localeTag(), { style: 'unit', unit }) });
}
</script>

<template>
  <select v-model="clock" class="field" :aria-label="t('clock.title')" data-test="clock-choice">
    <option :value="undefined">{{ t('clock.off') }}</option>
    <option v-for="choice in choices" :key="nameOf(choice)" :value="choice">{{ nameOf(choice) }}</option>
  </select>
</template>
