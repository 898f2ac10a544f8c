<script setup lang="ts">
import { watch } from 'vue';
import { useTable } from '../../../composables/table';
import PhoneFrame from '../../../device/PhoneFrame.vue';
import { hideZoom } from '../cards/zoom';
import { usePrompt } from '../prompt';
import { logLine, moveText } from '../sentences';
import { provideDraft } from '../table/draft';
import { providePencil } from '../table/pencil';
import CardDock from './CardDock.vue';
import OwnPage from './OwnPage.vue';
import PhoneScore from './PhoneScore.vue';
import TablePage from './TablePage.vue';

const { table, nameOf, logLines } = useTable('faraway');
const pencil = providePencil();
provideDraft(pencil);
const prompt = usePrompt(pencil.isOpen);
const lines = logLines((event) => logLine(event, nameOf));
const wasFinished = table.value.result !== null;

watch(() => [table.value.view.phase, table.value.activity === 'person'].join(), hideZoom);
</script>

<template>
  <PhoneFrame :prompt :move-text :lines @turned="hideZoom">
    <template #own>
      <PhoneScore v-if="table.result" :animate="!wasFinished" />
      <OwnPage v-else />
    </template>
    <template #table><TablePage /></template>
    <template #dock="{ isOwnPage }"><CardDock :may-confirm="isOwnPage" /></template>
  </PhoneFrame>
</template>
