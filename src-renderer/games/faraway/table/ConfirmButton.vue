<script setup lang="ts">
import { Check } from '@lucide/vue';
import { useTable } from '../../../composables/table';
import { t } from '../../../i18n';
import { useDraft } from './draft';

const { sending } = useTable('faraway');
const { move, isSecret, confirm } = useDraft();
</script>

<template>
  <button type="button" class="button primary" data-test="confirm" :aria-disabled="!move || sending" @click="confirm">
    <Check aria-hidden="true" />{{ t(isSecret ? 'faraway.hint.layDown' : 'confirm') }}
  </button>
</template>

<style scoped>
.button {
  gap: var(--s1);
  padding: 0 var(--s2);
  font-size: min(var(--type), 10.5cqw);
}
</style>
