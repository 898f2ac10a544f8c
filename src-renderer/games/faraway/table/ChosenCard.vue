<script setup lang="ts">
// Stands in the row for a card that is chosen but not revealed. The card itself stays in the hand.
import { Check, Eye } from '@lucide/vue';
import { computed } from 'vue';
import { usePeek } from '../../../composables/peek';
import { useTable } from '../../../composables/table';
import { t } from '../../../i18n';
import CardBack from '../cards/CardBack.vue';
import CardFace from '../cards/CardFace.vue';
import { cardSentence } from '../sentences';
import { useDraft } from './draft';

const { seat } = defineProps<{ seat: number }>();
const { table, people, nameOf } = useTable('faraway');
const { ownChoice } = useDraft();
const { held, holding } = usePeek('faraway');

const isPerson = computed(() => people.value.includes(seat));
/** While all of the hand is in sight, a back would look like one card more. */
const isLaid = computed(() => table.value.view.players[seat].hand.includes(null));
const card = computed(() => held.value?.secret ?? (isPerson.value ? ownChoice.value : null));
const label = computed(() =>
  card.value === null
    ? t(isPerson.value ? 'faraway.table.peek' : 'faraway.table.chosen', { name: nameOf(seat) })
    : cardSentence(card.value),
);
</script>

<template>
  <button
    v-if="isPerson"
    type="button"
    class="chosen"
    data-rove
    :aria-label="label"
    :title="label"
    v-on="holding(seat)"
  >
    <CardFace v-if="card !== null" :id="card" class="faint" />
    <template v-else
      ><CardBack v-if="isLaid" /><span v-else class="done"
        ><Check aria-hidden="true" />{{ t('faraway.table.hasChosen') }}</span
      ><Eye class="eye" aria-hidden="true"
    /></template>
  </button>
  <div v-else class="chosen" role="img" data-rove :aria-label="label">
    <CardBack v-if="isLaid" /><span v-else class="done"
      ><Check aria-hidden="true" />{{ t('faraway.table.hasChosen') }}</span
    >
  </div>
</template>

<style scoped>
.chosen {
  position: relative;
  flex: none;
  width: var(--card);
  border-radius: 7%;
  animation: lay 0.25s ease-out;
}

.faint {
  opacity: 0.75;
}

.done {
  display: grid;
  place-content: center;
  place-items: center;
  aspect-ratio: 1;
  border: 0.09rem dashed var(--seat, var(--ink-soft));
  border-radius: 7%;
  color: var(--seat, var(--ink-soft));
  font-size: min(var(--type), var(--card) * 0.2);
  font-weight: 600;
  line-height: 1.1;
}

.eye {
  position: absolute;
  right: 10%;
  bottom: 9%;
  width: 17%;
  height: 17%;
  color: var(--gold-ring);
}

@keyframes lay {
  from {
    opacity: 0;
    transform: scale(1.15);
  }
}
</style>
