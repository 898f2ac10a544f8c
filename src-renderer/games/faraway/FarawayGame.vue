<script setup lang="ts">
import { Pencil, Sigma } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { computed, onMounted, watch } from 'vue';
import IconButton from '../../components/IconButton.vue';
import TableFrame from '../../components/TableFrame.vue';
import { useKey, useKeys } from '../../composables/keys';
import { isResultWithheld } from '../../composables/suspense';
import { useTable } from '../../composables/table';
import { t } from '../../i18n';
import { useApp } from '../../stores/app';
import { useStudy } from '../../study/study';
import { cardBitmaps } from './art';
import CardZoom from './cards/CardZoom.vue';
import ScoringView from './scoring/ScoringView.vue';
import { moveText } from './sentences';
import { providePencil } from './table/pencil';
import PlayView from './table/PlayView.vue';
import RoundTrack from './table/RoundTrack.vue';

const app = useApp();
const { table, people, nameOf } = useTable('faraway');
const { isOpen: isStudying } = useStudy();
onMounted(cardBitmaps.prepare);
useEventListener('resize', cardBitmaps.prepare);
watch(isStudying, cardBitmaps.prepare, { flush: 'post' });

const prompt = computed(() => {
  const { view, result, toMove } = table.value;
  if (result)
    return isResultWithheld.value
      ? t('faraway.prompt.scoring')
      : t('faraway.prompt.over', { name: nameOf(result.winner) });
  if (pencil.isOpen.value) return t('faraway.prompt.plan', { name: nameOf(toMove ?? 0) });
  const collect = view.offer.length === 0 ? 'region' : view.centre.length === 0 ? 'sanctuary' : 'both';
  const explore = table.value.isSecretTurn ? 'exploreSecretly' : 'explore';
  return t(`faraway.prompt.${view.phase === 'keep' ? 'keep' : view.phase === 'explore' ? explore : collect}`, {
    name: nameOf(toMove ?? 0),
  });
});

const toggleScores = () => app.prefer({ showScores: !app.settings.showScores });
useKey('f', () => table.value.hasAids && toggleScores());

const pencil = providePencil();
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
      <IconButton
        v-if="!table.result && table.hasAids && people.length > 0"
        :icon="Pencil"
        :label="t('faraway.plan.toggle')"
        keys="E"
        :off="pencil.seat.value === null"
        :aria-pressed="pencil.isOpen.value"
        data-test="pencil"
        @press="togglePencil"
      />
      <IconButton
        v-if="!table.result && table.hasAids"
        keys="F"
        :icon="Sigma"
        :label="t('faraway.table.showScores')"
        :aria-pressed="app.settings.showScores"
        @press="toggleScores"
      />
    </template>
    <ScoringView v-if="table.result" :animate="!isStudying && (!wasFinished || table.revision !== openedAt)" />
    <PlayView v-else />
    <CardZoom />
  </TableFrame>
</template>
