<script setup lang="ts">
import { CalendarDays, Copy } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { DailyStatus } from '@shared/learning';
import { isResultWithheld } from '../composables/suspense';
import { useTable } from '../composables/table';
import { dayText, t } from '../i18n';
import { useApp } from '../stores/app';
import { signed } from '../study/words';
import GuideBar from './GuideBar.vue';

const { status } = defineProps<{ status: DailyStatus }>();
const app = useApp();
const { table } = useTable();
const isCopied = ref(false);
// Without a time of day, a date would be read as UTC.
const date = computed(() => dayText(Date.parse(`${status.date}T12:00`)));

const isTableBehind = computed(() => Boolean(app.game?.table.result) && !table.value.result);
const result = computed(() => (isResultWithheld.value || isTableBehind.value ? null : status.result));
const verdict = computed(() => {
  if (!result.value) return t('learning.today.aim');
  const { isWin, lead } = result.value;
  if (lead === 0) return t(`learning.today.${isWin ? 'wonLevel' : 'lostLevel'}`);
  return t(`learning.today.${isWin ? 'won' : 'lost'}`, { lead: Math.abs(lead) });
});
const utmost = computed(() => {
  const { best } = status;
  if (best === null) return t('learning.today.proving');
  return best === 0 ? t('learning.today.bestLevel') : t('learning.today.best', { best: signed(best) });
});

async function copy({ lead, hadHelp }: NonNullable<DailyStatus['result']>, best: number) {
  const values = { game: t(`${table.value.game}.title`), date: date.value, lead: signed(lead), best: signed(best) };
  await app.call('copyText', { text: t(`learning.today.${hadHelp ? 'lineWithHelp' : 'line'}`, values) });
  isCopied.value = true;
}
</script>

<template>
  <GuideBar
    :icon="CalendarDays"
    :title="t('learning.daily')"
    :about="date"
    :leave="t('learning.today.leave')"
    :tone="result?.isWin ? 'good' : undefined"
    data-test="daily"
  >
    <p>
      <b>{{ verdict }}</b>
      {{ utmost }}
      {{ isCopied ? t('learning.today.copied') : '' }}
    </p>
    <template #buttons>
      <button
        v-if="result && status.best !== null"
        type="button"
        class="button primary"
        data-test="copy-result"
        @click="copy(result, status.best)"
      >
        <Copy aria-hidden="true" />{{ t('learning.today.copy') }}
      </button>
    </template>
  </GuideBar>
</template>
