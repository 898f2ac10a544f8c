<script setup lang="ts">
import type { Faraway } from '@shared/games/faraway/types';
import type { LessonStatus } from '@shared/learning';
import { useTable } from '../../../composables/table';
import { t } from '../../../i18n';
import LessonBar from '../../../learning/LessonBar.vue';
import { farawayPages } from './pages';

defineProps<{ status: LessonStatus<Faraway> }>();
const { table } = useTable('faraway');
</script>

<template>
  <LessonBar
    :lesson="status"
    :pages="farawayPages(status, table)"
    :about="table.result ? t('faraway.score.counting') : t('faraway.table.round', { n: table.view.round })"
  />
</template>
