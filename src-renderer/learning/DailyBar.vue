<script setup lang="ts">
import { CalendarDays, Copy } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { DailyStatus } from '@shared/learning';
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

const verdict = computed(() => {
  const { result } = status;
  return result
    ? t(`learning.today.${result.isWin ? 'won' : 'lost'}`, { lead: signed(result.lead) })
    : t('learning.today.aim');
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
    :tone="status.result?.isWin ? 'good' : undefined"
    data-test="daily"
  >
    <p>
      <b>{{ verdict }}</b>
      {{ status.best === null ? t('learning.today.proving') : t('learning.today.best', { best: signed(status.best) }) }}
      {{ isCopied ? t('learning.today.copied') : '' }}
    </p>
    <template #buttons>
      <button
        v-if="status.result && status.best !== null"
        type="button"
        class="button primary"
        data-test="copy-result"
        @click="copy(status.result, status.best)"
      >
        <Copy aria-hidden="true" />{{ t('learning.today.copy') }}
      </button>
    </template>
  </GuideBar>
</template>
