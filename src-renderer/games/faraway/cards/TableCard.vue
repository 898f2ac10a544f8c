<script setup lang="ts">
// A card that can be looked at, and perhaps picked. Its height is the CSS variable --card.
import { Check, Lightbulb, Plus } from '@lucide/vue';
import { computed, onBeforeUnmount, useTemplateRef } from 'vue';
import { CARDS, type CardId, type CardSymbol } from '@shared/games/faraway/cards';
import type { CardScore, Prospect } from '@shared/games/faraway/types';
import { t } from '../../../i18n';
import { cardSentence, prospectText, reasonFor } from '../sentences';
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
  /** A hint or the review points it out. */
  advised?: boolean;
  prospect?: Prospect;
  /** What the card that is pointed at would do for this card's quest. */
  effect?: 'meets' | 'feeds';
  /** A second picture of a card, which takes no part in the motion. */
  copy?: boolean;
}>();
const emit = defineEmits<{ pick: []; point: [isOn: boolean] }>();

const element = useTemplateRef<HTMLElement>('element');
const sentence = computed(() => cardSentence(props.id));
const note = computed(() => {
  if (props.prospect) return prospectText(props.prospect);
  return props.score && CARDS[props.id].quest ? t('faraway.reason.now', { reason: reasonFor(props.score) }) : undefined;
});

function zoom(atOnce: boolean) {
  if (element.value) showZoom({ id: props.id, anchor: element.value, note: note.value }, atOnce);
  emit('point', true);
}

function leave() {
  hideZoom();
  emit('point', false);
}
onBeforeUnmount(() => zoomed.value?.anchor === element.value && hideZoom());
</script>

<template>
  <component
    :is="pickable ? 'button' : 'div'"
    ref="element"
    class="card"
    :class="{ sanctuary: CARDS[id].sanctuary, pickable, picked, advised }"
    :role="pickable ? undefined : 'img'"
    :aria-label="note ? `${sentence} ${note}` : sentence"
    :aria-pressed="pickable ? picked : undefined"
    :data-piece="copy ? undefined : id"
    data-rove
    @click="pickable && emit('pick')"
    @pointermove="zoomed?.anchor === element || zoom(false)"
    @pointerleave="leave"
    @focus="element?.matches(':focus-visible') && zoom(true)"
    @blur="leave"
  >
    <CardFace :id="id" :lit="lit" small />
    <span v-if="effect" class="effect" :class="effect" :data-effect="effect" aria-hidden="true">
      <component :is="effect === 'meets' ? Check : Plus" /><template v-if="!CARDS[id].sanctuary">{{
        t(`faraway.prospect.${effect}`)
      }}</template>
    </span>
    <FameChip v-else-if="score && note" :score="score" />
    <Lightbulb v-if="advised && !picked" class="tick bulb" aria-hidden="true" />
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

.advised,
.advised:hover {
  box-shadow:
    0 0 0 0.1rem var(--panel),
    0 0 0 0.32rem var(--advice);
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

.bulb {
  width: 1.6rem;
  height: 1.6rem;
  background: var(--advice);
  stroke-width: 2.5;
}

.effect {
  position: absolute;
  top: 37%;
  left: 50%;
  display: flex;
  gap: 0.1em;
  align-items: center;
  padding: 0.15em 0.45em;
  border: 0.12rem solid var(--table);
  border-radius: 1em;
  background: var(--ink);
  color: var(--table);
  font-weight: 600;
  translate: -50% -50%;

  &.meets {
    background: var(--good);
  }

  .lucide {
    stroke-width: 3;
  }
}

kbd {
  position: absolute;
  bottom: -0.45rem;
  left: -0.3rem;
  border-color: var(--gold);
}
</style>
