<script setup lang="ts">
// A name, with those of the known players to choose from.
import { useId } from 'vue';
import { MAX_NAME_LENGTH } from '@shared/names';
import type { PlayerLine } from '@shared/players';

const MOST_OFFERED = 50;

defineProps<{ label: string; placeholder?: string; players: PlayerLine[] | null }>();
const name = defineModel<string>({ required: true });
const list = useId();
</script>

<template>
  <span class="name-field">
    <input
      v-model.trim="name"
      class="field"
      type="text"
      dir="auto"
      :list
      :placeholder
      :maxlength="MAX_NAME_LENGTH"
      :aria-label="label"
    />
    <datalist :id="list">
      <option v-for="player in players?.slice(0, MOST_OFFERED)" :key="player.name" :value="player.name" />
    </datalist>
  </span>
</template>

<style scoped>
input {
  width: 100%;
}
</style>
