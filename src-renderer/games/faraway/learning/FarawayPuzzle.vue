<script setup lang="ts">
import type { Faraway } from '@shared/games/faraway/types';
import type { PuzzleStatus } from '@shared/learning';
import PuzzleBar from '../../../learning/PuzzleBar.vue';
import { moveText } from '../sentences';
import { THEMES } from './themes';

defineProps<{ status: PuzzleStatus<Faraway> }>();
</script>

<template>
  <PuzzleBar :status :move-text :themes="THEMES" />
</template>
