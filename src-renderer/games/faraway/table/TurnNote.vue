<script setup lang="ts">
// Beside the stage: what a card would lead to, what is still to pick, and the button that ends the move.
import { Eraser } from '@lucide/vue';
import { computed } from 'vue';
import IconButton from '../../../components/IconButton.vue';
import { useTable } from '../../../composables/table';
import { t } from '../../../i18n';
import { consequenceText } from '../sentences';
import ConfirmButton from './ConfirmButton.vue';
import { useDraft } from './draft';

const { table, sole, acting, sending } = useTable('faraway');
const { picked, move, step, isSecret, mustConfirm, prospects, pencil } = useDraft();
const view = computed(() => table.value.view);
const isAlone = computed(() => sole.value !== null);

const consequence = computed(() => prospects.shown.value?.consequence);
const hasButton = computed(
  () =>
    ({
      keep: true,
      explore: mustConfirm.value,
      collect: !isAlone.value || (move.value !== undefined && !sending.value),
      over: false,
    })[view.value.phase],
);
</script>

<template>
  <template v-if="pencil.isOpen.value">
    <p class="advice">{{ t(isAlone ? 'faraway.plan.how' : 'faraway.plan.secret') }}</p>
    <div class="pair">
      <IconButton :icon="Eraser" :label="t('faraway.plan.clear')" data-test="rub-out" @press="pencil.clear" />
      <button type="button" class="button" data-test="plan-done" @click="pencil.isWanted.value = false">
        {{ t('faraway.pad.done') }}
      </button>
    </div>
  </template>
  <template v-else-if="acting !== null">
    <p v-if="consequence" class="advice" data-test="consequence">{{ consequenceText(consequence) }}</p>
    <p v-else :class="isSecret ? 'away' : 'soft'">{{ t(`faraway.hint.${step}`, { n: picked.length }) }}</p>
    <ConfirmButton v-if="hasButton" />
  </template>
</template>

<style scoped>
p {
  flex: 1;
  align-content: center;
  font-size: var(--note, min(0.95 * var(--type), 12cqh));
  line-height: 1.15;
}

.pair {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: var(--s1);
}

.away {
  color: var(--gold);
}

.advice {
  color: var(--advice);
}
</style>
