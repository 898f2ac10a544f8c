<script setup lang="ts">
// Ends the turn, and says what the pawn will do.
import { Check } from '@lucide/vue';
import { computed } from 'vue';
import { sameCell } from '@shared/games/labyrinth/tiles';
import { useTable } from '../../../composables/table';
import { t } from '../../../i18n';
import { useDraft } from '../draft';

const { sending } = useTable('labyrinth');
const { move, standing, lit, wasReminded, confirm } = useDraft();
const label = computed(() => {
  if (!move.value) return t('confirm');
  if (wasReminded.value && lit.value) return t('labyrinth.turn.short.answer');
  return t(sameCell(move.value.to, standing.value) ? 'labyrinth.turn.stay' : 'labyrinth.turn.walk');
});
</script>

<template>
  <button
    type="button"
    class="button"
    :class="{ primary: !lit }"
    data-test="confirm"
    :aria-disabled="!move || sending"
    @click="confirm"
  >
    <Check aria-hidden="true" />{{ label }}
  </button>
</template>
