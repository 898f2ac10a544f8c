<script setup lang="ts">
// Beside the centre: what a card would lead to, what is still to pick, and the button that ends a collect.
import { Eraser } from '@lucide/vue';
import { computed } from 'vue';
import { useTable } from '../../../composables/table';
import { t } from '../../../i18n';
import { consequenceText } from '../sentences';
import ConfirmButton from './ConfirmButton.vue';
import { useDraft } from './draft';

const { table, sole, acting, sending } = useTable('faraway');
const { picked, move, step, isSecret, prospects, pencil } = useDraft();
const view = computed(() => table.value.view);
const isAlone = computed(() => sole.value !== null);

const consequence = computed(() => prospects.shown.value?.consequence);
const hasButton = computed(
  () => acting.value !== null && view.value.phase === 'collect' && (!isAlone.value || (move.value && !sending.value)),
);
</script>

<template>
  <template v-if="pencil.isOpen.value">
    <p class="advice">{{ t(isAlone ? 'faraway.plan.how' : 'faraway.plan.secret') }}</p>
    <button type="button" class="button" data-test="rub-out" @click="pencil.clear">
      <Eraser aria-hidden="true" />{{ t('faraway.plan.clear') }}
    </button>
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
  font-size: min(0.95 * var(--type), 9.5cqh);
  line-height: 1.2;
}

.away {
  color: var(--gold);
}

.advice {
  color: var(--advice);
}
</style>
