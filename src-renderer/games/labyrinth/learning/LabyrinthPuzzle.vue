<script setup lang="ts">
import type { Labyrinth } from '@shared/games/labyrinth/types';
import type { PuzzleStatus } from '@shared/learning';
import PuzzleBar from '../../../learning/PuzzleBar.vue';
import { moveText } from '../sentences';
import { THEMES } from './themes';

defineProps<{ status: PuzzleStatus<Labyrinth> }>();
</script>

<template>
  <PuzzleBar :status :move-text :themes="THEMES" />
</template>
