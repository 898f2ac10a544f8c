<script setup lang="ts">
// What is still to pick, and the button that ends every turn in the same place.
import { Check, EyeOff } from '@lucide/vue';
import { computed, useTemplateRef } from 'vue';
import { useTable } from '../../../composables/table';
import { t } from '../../../i18n';
import { useDraft } from './draft';

const { table, sending } = useTable('faraway');
const { picked, move, isSecret, confirm } = useDraft();
const needsButton = computed(() => table.value.view.phase !== 'explore' || isSecret.value);

const hint = computed(() => {
  if (sending.value) return 'sent';
  const { phase, offer } = table.value.view;
  if (phase === 'explore') return isSecret.value ? 'lookAway' : 'explore';
  if (move.value) return 'ready';
  if (phase === 'keep') return 'keep';
  return offer.length > 0 && !offer.some((card) => picked.value.includes(card)) ? 'sanctuary' : 'region';
});

const button = useTemplateRef('button');
defineExpose({ focus: () => button.value?.focus({ preventScroll: true }) });
</script>

<template>
  <div class="action">
    <p :class="isSecret ? 'away' : 'soft'">
      <EyeOff v-if="isSecret" aria-hidden="true" />
      {{ t(`faraway.hint.${hint}`, { n: picked.length }) }}
    </p>
    <button
      v-if="needsButton"
      ref="button"
      type="button"
      class="button primary"
      data-test="confirm"
      :aria-disabled="!move || sending"
      @click="confirm"
    >
      <Check aria-hidden="true" />{{ t(isSecret ? 'faraway.hint.layDown' : 'confirm') }}
    </button>
  </div>
</template>

<style scoped>
.action {
  display: grid;
  gap: var(--s2);
  font-size: 0.95rem;
}

.away {
  color: var(--gold);

  .lucide {
    vertical-align: -0.2em;
  }
}

.button {
  min-height: 2.75rem;
  font-size: 1.05rem;
}
</style>
