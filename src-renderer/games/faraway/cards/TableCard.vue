<script setup lang="ts">
// A card that can be looked at, and perhaps picked. Its height is the CSS variable --card.
import { Check, Lightbulb, Pencil, Plus, Sparkle, X } from '@lucide/vue';
import { computed, onBeforeUnmount, useTemplateRef } from 'vue';
import { CARDS, type CardId, type CardSymbol } from '@shared/games/faraway/cards';
import type { CardScore, Prospect } from '@shared/games/faraway/types';
import { isTouch } from '../../../device/kind';
import { t } from '../../../i18n';
import { useApp } from '../../../stores/app';
import { cardSentence, prospectText, reasonFor } from '../sentences';
import type { Effect } from '../table/prospects';
import CardFace from './CardFace.vue';
import FameChip from './FameChip.vue';
import { hideZoom, showZoom, zoomed } from './zoom';

const MARKS = { advised: Lightbulb, planned: Pencil, kept: Sparkle, given: X };

const props = defineProps<{
  id: CardId;
  pickable?: boolean;
  picked?: boolean;
  shortcut?: string;
  /** What the card would score now. */
  score?: CardScore;
  lit?: CardSymbol[];
  /** What the screen has to say of it, as `faraway.mark` words it. */
  mark?: keyof typeof MARKS | 'ghost' | 'taken';
  prospect?: Prospect;
  /** What the card that is pointed at would do for this card's quest, or whether it would draw this card. */
  effect?: Effect;
  /** A second picture of a card, which takes no part in the motion. */
  copy?: boolean;
}>();
const emit = defineEmits<{ pick: []; point: [isOn: boolean] }>();

const app = useApp();
const element = useTemplateRef<HTMLElement>('element');
const sentence = computed(() =>
  [cardSentence(props.id), props.mark && t(`faraway.mark.${props.mark}`)].join(' ').trim(),
);
const note = computed(() => {
  if (props.prospect) return prospectText(props.prospect);
  return props.score && (CARDS[props.id].quest || props.score.givenFor !== undefined)
    ? t(props.mark === 'ghost' ? 'faraway.reason.planned' : 'faraway.reason.now', { reason: reasonFor(props.score) })
    : undefined;
});

function zoom(atOnce: boolean) {
  if (element.value) showZoom({ id: props.id, anchor: element.value, note: note.value }, atOnce);
  emit('point', true);
}

function press() {
  if (isTouch.value) zoom(true);
  if (props.pickable) emit('pick');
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
    :class="[mark, { sanctuary: CARDS[id].sanctuary, pickable, picked }]"
    :data-effect="effect"
    :role="pickable ? undefined : 'img'"
    :aria-label="note ? `${sentence} ${note}` : sentence"
    :aria-pressed="pickable ? picked : undefined"
    :data-piece="copy ? undefined : id"
    data-rove
    @click="press"
    @pointermove="isTouch || zoomed?.anchor === element || zoom(false)"
    @pointerleave="isTouch || leave()"
    @focus="element?.matches(':focus-visible') && zoom(true)"
    @blur="isTouch || leave()"
  >
    <CardFace :id="id" :lit="lit" small />
    <span v-if="effect" class="effect" :class="effect" aria-hidden="true">
      <template v-if="effect === 'maybe'">?</template>
      <component :is="effect === 'feeds' ? Plus : Check" v-else /><template
        v-if="!CARDS[id].sanctuary && (effect === 'meets' || effect === 'feeds')"
        >{{ t(`faraway.prospect.${effect}`) }}</template
      >
    </span>
    <FameChip v-else-if="score && note" :score :shows-fame="app.settings.showScores || mark === 'ghost'" />
    <Check v-if="picked && mark !== 'planned' && mark !== 'ghost'" class="tick" aria-hidden="true" />
    <span v-else-if="mark === 'taken'" class="fresh" aria-hidden="true">{{ t('faraway.table.new') }}</span>
    <component :is="MARKS[mark]" v-else-if="mark && mark !== 'ghost'" class="tick" aria-hidden="true" />
    <kbd v-if="pickable && shortcut" aria-hidden="true">{{ shortcut }}</kbd>
  </component>
</template>

<style scoped>
.card {
  position: relative;
  display: block;
  flex: none;
  width: var(--card);
  border-radius: 7%;
  /* The card's thickness. A blurred shadow would cost too much without a GPU. */
  box-shadow: 0.04rem 0.11rem var(--shade);
}

.sanctuary {
  width: calc(var(--card) * 2 / 3);
  border-radius: 10.5% / 7%;
}

.pickable {
  box-shadow: 0 0 0 0.13rem var(--ring, var(--gold-ring));

  &:hover {
    z-index: 1;
    box-shadow: 0 0 0 0.22rem var(--tone, var(--gold-ring));
  }

  &:focus-visible {
    z-index: 1;
    outline-offset: 0.25rem;
  }
}

.picked {
  --tone: var(--gold-ring);
}

.fresh {
  position: absolute;
  top: 34%;
  right: 0;
  padding: 0 0.3em;
  border-radius: 1em 0 0 1em;
  background: var(--ink);
  color: var(--table);
  font-size: min(var(--card) * 0.1 + 0.25rem, var(--card) * 0.19);
  font-weight: 600;
  line-height: 1.25;
}

.kept {
  --tone: var(--gold-ring);
}

.given {
  --tone: var(--warn);

  > .face {
    opacity: 0.4;
  }
}

.advised,
.planned,
.ghost {
  --tone: var(--advice);
}

.advised,
.picked:not(.planned, .ghost) {
  z-index: 1;
  box-shadow: 0 0 0 0.26rem var(--tone);
}

.ghost {
  outline: 0.09rem dashed var(--advice);

  > .face {
    opacity: 0.6;
  }
}

[data-effect='sure'],
[data-effect='maybe'] {
  outline: 0.16rem solid var(--advice);
}

[data-effect='maybe'] {
  outline-style: dashed;
}

.tick {
  position: absolute;
  z-index: 1;
  top: 46%;
  right: 0;
  width: clamp(1rem, var(--card) * 0.24, 1.5rem);
  height: clamp(1rem, var(--card) * 0.24, 1.5rem);
  padding: 0.12rem;
  border: 0.09rem solid var(--table);
  border-radius: 50%;
  background: var(--tone);
  color: var(--table);
  stroke-width: 3;
  translate: 20% -100%;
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
  font-size: min(var(--type), var(--card) * 0.2);
  font-weight: 600;
  line-height: 1.15;
  translate: -50% -50%;

  &.sure,
  &.maybe {
    background: var(--advice);
  }

  &.meets {
    background: var(--good);
  }

  .lucide {
    stroke-width: 3;
  }
}

kbd {
  position: absolute;
  bottom: -0.25rem;
  left: -0.2rem;
  border-color: var(--gold-ring);
}
</style>
