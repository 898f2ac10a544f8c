<script setup lang="ts">
// Below a phone's pages: the card that was last tapped, in words, and the button that makes the move.
import { Check } from '@lucide/vue';
import { computed } from 'vue';
import { useTable } from '../../../composables/table';
import { t } from '../../../i18n';
import CardFace from '../cards/CardFace.vue';
import { hideZoom, zoomed } from '../cards/zoom';
import { cardSentence } from '../sentences';
import { useDraft } from '../table/draft';

defineProps<{ mayConfirm: boolean }>();
const { table, acting, sending } = useTable('faraway');
const { move, step, picked, confirm } = useDraft();
const label = computed(() => {
  if (step.value === 'ready') return t(table.value.view.phase === 'explore' ? 'faraway.hint.layDown' : 'confirm');
  return t(`faraway.hint.${step.value}`, { n: picked.value.length });
});
</script>

<template>
  <div v-if="zoomed || (mayConfirm && acting !== null)" class="dock">
    <button v-if="zoomed" type="button" class="help" data-test="card-help" aria-live="polite" @click="hideZoom">
      <CardFace :id="zoomed.id" />
      <span>
        {{ cardSentence(zoomed.id) }}
        <span class="note">{{ zoomed.note }}</span>
      </span>
    </button>
    <button
      v-if="mayConfirm && acting !== null"
      type="button"
      class="button primary"
      data-test="confirm"
      :aria-disabled="!move || sending"
      @click="confirm"
    >
      <Check v-if="move" aria-hidden="true" />{{ label }}
    </button>
  </div>
</template>

<style scoped>
.dock {
  display: grid;
  grid-template-columns: minmax(0, 26rem);
  gap: var(--s2);
  justify-content: center;
  padding: var(--s2);
  border-top: 0.07rem solid var(--edge);
  background: var(--panel);
}

.help {
  display: flex;
  gap: var(--s2);
  align-items: center;
  font-size: calc(0.85 * var(--type));
  line-height: 1.15;
  text-align: left;

  > :first-child {
    flex: none;
    width: 4rem;
    height: 4rem;
  }

  > .sanctuary {
    width: calc(4rem * 2 / 3);
  }
}

.note {
  color: var(--gold);
}

.button[aria-disabled='true'] {
  color: var(--ink-soft);
}
</style>
