<script setup lang="ts">
import { t } from '../../../i18n';
import { usePencil } from './pencil';

/** While the row `isPlanned`, a slot can be picked for the next card of the plan. */
defineProps<{ index: number; isPlanned: boolean }>();
const { aim } = usePencil();
</script>

<template>
  <button
    v-if="isPlanned"
    type="button"
    class="slot"
    data-rove
    data-repeats
    :data-round="index + 1"
    :aria-label="t('faraway.plan.slot', { n: index + 1 })"
    :aria-pressed="aim === index"
    @click="aim = aim === index ? null : index"
  />
  <span v-else class="slot" aria-hidden="true" :data-round="index + 1" />
</template>

<style scoped>
.slot {
  display: grid;
  flex: none;
  place-items: center;
  width: var(--card);
  height: var(--card);
  border: 0.07rem solid color-mix(in srgb, var(--ink) 11%, transparent);
  border-radius: 7%;
  background: color-mix(in srgb, var(--well) 35%, transparent);

  &::before {
    color: color-mix(in srgb, var(--ink) 16%, transparent);
    font: 600 calc(var(--card) * 0.28) var(--display);
    content: attr(data-round) / '';
  }
}

button.slot {
  border: 0.09rem dashed var(--advice);

  &:hover,
  &[aria-pressed='true'] {
    background: color-mix(in srgb, var(--advice) 22%, transparent);
  }

  &[aria-pressed='true'] {
    border-style: solid;
  }
}
</style>
