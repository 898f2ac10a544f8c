<script setup lang="ts">
// A card that can be looked at, and perhaps picked. Its height is the CSS variable --card.
import { Check } from '@lucide/vue';
import { computed, onBeforeUnmount, useTemplateRef } from 'vue';
import type { CardScore } from '@shared/games/faraway';
import { CARDS, type CardId, type CardSymbol } from '@shared/games/faraway-cards';
import { t } from '../../../i18n';
import { cardSentence, reasonFor } from '../sentences';
import CardFace from './CardFace.vue';
import FameChip from './FameChip.vue';
import { hideZoom, showZoom, zoomed } from './zoom';

const props = defineProps<{
  id: CardId;
  pickable?: boolean;
  picked?: boolean;
  shortcut?: string;
  /** What the card would score now. */
  score?: CardScore;
  lit?: CardSymbol[];
  /** A second picture of a card, which takes no part in the motion. */
  copy?: boolean;
}>();
const emit = defineEmits<{ pick: [] }>();

const element = useTemplateRef<HTMLElement>('element');
const sentence = computed(() => cardSentence(props.id));
const note = computed(() =>
  props.score && CARDS[props.id].quest ? t('faraway.reason.now', { reason: reasonFor(props.score) }) : undefined,
);

const zoom = (atOnce: boolean) =>
  element.value && showZoom({ id: props.id, anchor: element.value, note: note.value }, atOnce);
onBeforeUnmount(() => zoomed.value?.anchor === element.value && hideZoom());
</script>

<template>
  <component
    :is="pickable ? 'button' : 'div'"
    ref="element"
    class="card"
    :class="{ sanctuary: CARDS[id].sanctuary, pickable, picked }"
    :role="pickable ? undefined : 'img'"
    :aria-label="note ? `${sentence} ${note}` : sentence"
    :aria-pressed="pickable ? picked : undefined"
    :data-piece="copy ? undefined : id"
    data-rove
    @click="pickable && emit('pick')"
    @pointermove="zoomed?.anchor === element || zoom(false)"
    @pointerleave="hideZoom"
    @focus="element?.matches(':focus-visible') && zoom(true)"
    @blur="hideZoom"
  >
    <CardFace :id="id" :lit="lit" small />
    <FameChip v-if="score && note" :score="score" />
    <Check v-if="picked" class="tick" aria-hidden="true" />
    <kbd v-if="pickable && shortcut" aria-hidden="true">{{ shortcut }}</kbd>
  </component>
</template>

<style scoped>
.card {
  position: relative;
  display: block;
  flex: 0 1 auto;
  width: var(--card);
  min-width: 0;
  border-radius: 7%;
}

.sanctuary {
  width: calc(var(--card) * 2 / 3);
  border-radius: 10.5% / 7%;
}

.pickable {
  box-shadow:
    0 0 0 0.1rem var(--panel),
    0 0 0 0.2rem var(--gold);

  &:hover {
    box-shadow: 0 0 0 0.2rem var(--gold);
  }

  &:focus-visible {
    outline-offset: 0.3rem;
  }
}

.picked,
.picked:hover {
  box-shadow: 0 0 0 0.28rem var(--gold);
}

.tick {
  position: absolute;
  top: 0;
  left: 100%;
  width: 1.35rem;
  height: 1.35rem;
  padding: 0.15rem;
  border: 0.1rem solid var(--table);
  border-radius: 50%;
  background: var(--gold);
  color: var(--table);
  stroke-width: 4;
  translate: -65% -55%;
}

kbd {
  position: absolute;
  bottom: -0.45rem;
  left: -0.3rem;
  border-color: var(--gold);
}
</style>
