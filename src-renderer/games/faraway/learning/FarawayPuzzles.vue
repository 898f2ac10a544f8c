<script setup lang="ts">
import PuzzleDialog from '../../../learning/PuzzleDialog.vue';
import { THEMES } from './themes';
</script>

<template>
  <PuzzleDialog game="faraway" :themes="THEMES" />
</template>
