<script setup lang="ts">
import type { Labyrinth } from '@shared/games/labyrinth/types';
import type { LessonStatus } from '@shared/learning';
import { useTable } from '../../../composables/table';
import { t } from '../../../i18n';
import LessonBar from '../../../learning/LessonBar.vue';
import { labyrinthPages } from './pages';

defineProps<{ status: LessonStatus<Labyrinth> }>();
const { table } = useTable('labyrinth');
</script>

<template>
  <LessonBar :lesson="status" :pages="labyrinthPages(status, table)" :about="t('labyrinth.learning.name')" />
</template>

<style scoped>
/* Outside, a ring would be cut off by the board's edge or dimmed by the next cell. */
:global(.maze button) {
  --ring-offset: -0.26rem;
}
</style>
