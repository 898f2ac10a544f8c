<script setup lang="ts">
import { Award, Pencil } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { onMounted, watch } from 'vue';
import MenuItem from '../../components/MenuItem.vue';
import TableFrame from '../../components/TableFrame.vue';
import { useKey, useKeys } from '../../composables/keys';
import { useTable } from '../../composables/table';
import { t } from '../../i18n';
import { useApp } from '../../stores/app';
import AfterGame from '../../study/AfterGame.vue';
import { useStudy } from '../../study/study';
import { preparePictures } from './art';
import CardZoom from './cards/CardZoom.vue';
import { usePrompt } from './prompt';
import ScoringView from './scoring/ScoringView.vue';
import { moveText } from './sentences';
import { providePencil } from './table/pencil';
import PlayView from './table/PlayView.vue';
import RoundTrack from './table/RoundTrack.vue';

const app = useApp();
const { table, people } = useTable('faraway');
const { isOpen: isStudying } = useStudy();
onMounted(preparePictures);
useEventListener('resize', preparePictures);
watch(isStudying, preparePictures, { flush: 'post' });

const toggleScores = () => app.prefer({ showScores: !app.settings.showScores });
useKey('f', () => table.value.hasAids && toggleScores());

const pencil = providePencil();
const prompt = usePrompt(pencil.isOpen);
const togglePencil = () => (pencil.isWanted.value = !pencil.isOpen.value && pencil.seat.value !== null);
useKey('e', togglePencil);
useKeys((key) => key === 'escape' && pencil.isOpen.value && !togglePencil());

/** A game that is opened finished shows its pad at once. */
const wasFinished = table.value.result !== null;
const openedAt = table.value.revision;
</script>

<template>
  <TableFrame :prompt="prompt" :move-text="moveText">
    <template #progress><RoundTrack v-if="!table.result" :round="table.view.round" /></template>
    <template #tools>
      <MenuItem
        v-if="!table.result && table.hasAids && people.length > 0"
        :icon="Pencil"
        :label="t('faraway.plan.toggle')"
        keys="E"
        :off="pencil.seat.value === null"
        :is-on="pencil.isOpen.value"
        data-test="pencil"
        @press="togglePencil"
      />
      <MenuItem
        v-if="!table.result && table.hasAids"
        keys="F"
        :icon="Award"
        :label="t('faraway.table.showScores')"
        :is-on="app.settings.showScores"
        @press="toggleScores"
      />
    </template>
    <ScoringView v-if="table.result" :animate="!isStudying && (!wasFinished || table.revision !== openedAt)"
      ><AfterGame
    /></ScoringView>
    <PlayView v-else />
    <CardZoom />
  </TableFrame>
</template>
