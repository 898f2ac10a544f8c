<script setup lang="ts">
import { toRef } from 'vue';
import type { TableSnapshot } from '@shared/table';
import { provideTable } from '../composables/table';
import { GAME_UIS } from '../games';

const props = defineProps<{ table: TableSnapshot }>();
provideTable(toRef(props, 'table'));
</script>

<template>
  <component :is="GAME_UIS[table.game].table" />
</template>
