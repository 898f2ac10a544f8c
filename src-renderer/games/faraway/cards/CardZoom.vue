<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { onBeforeUnmount, useTemplateRef, watch } from 'vue';
import { CARDS } from '@shared/games/faraway/cards';
import { cardSentence } from '../sentences';
import CardFace from './CardFace.vue';
import { hideZoom, zoomed } from './zoom';

const GAP = 12;
const popover = useTemplateRef('popover');

/** At the far end of the supply, where it hides nothing that can be picked. Null for a card that lies there. */
function homeOf(anchor: HTMLElement, { width, height }: DOMRect): DOMRect | null {
  const home = anchor.closest('dialog') ? null : document.querySelector('[data-zoom-home]')?.getBoundingClientRect();
  if (!home) return null;
  const place = new DOMRect(home.right - width, home.y + (home.height - height) / 2, width, height);
  const needed = [anchor, ...document.querySelectorAll('.supply :is(.centre, .offer) .card')];
  const isCovered = ({ right, top, bottom }: DOMRect) => right > place.left && bottom > place.top && top < place.bottom;
  return needed.some((card) => isCovered(card.getBoundingClientRect())) ? null : place;
}

/** Above or below the card, so that its neighbours stay in sight, and to the right of the hands. */
function beside(anchor: HTMLElement, { width, height }: DOMRect): DOMRect {
  const card = anchor.getBoundingClientRect();
  const hands = anchor.closest('dialog') ? [] : [...document.querySelectorAll('.hand')];
  const least = Math.max(0, ...hands.map((hand) => hand.getBoundingClientRect().right)) + GAP;
  const left = Math.max(least, Math.min(innerWidth - width - GAP, card.x + card.width / 2 - width / 2));
  return new DOMRect(left, card.top - height > 2 * GAP ? card.top - height - GAP : card.bottom + GAP);
}

/** A popover also lies over an open dialog. */
function placeZoom() {
  if (!popover.value || !zoomed.value) return;
  popover.value.togglePopover(true);
  const size = popover.value.getBoundingClientRect();
  const { left, top } = homeOf(zoomed.value.anchor, size) ?? beside(zoomed.value.anchor, size);
  Object.assign(popover.value.style, { left: `${left}px`, top: `${top}px` });
}

watch(zoomed, placeZoom, { flush: 'post' });
useEventListener('keydown', ({ key }) => key === 'Tab' || /^(Arrow|Home|End)/.test(key) || hideZoom());
useEventListener('pointerdown', hideZoom);
onBeforeUnmount(hideZoom);
</script>

<template>
  <div v-if="zoomed" ref="popover" class="zoom" popover="manual" aria-hidden="true">
    <CardFace :id="zoomed.id" :class="CARDS[zoomed.id].sanctuary ? 'narrow' : 'wide'" />
    <div>
      <p>{{ cardSentence(zoomed.id) }}</p>
      <p v-if="zoomed.note" class="note">{{ zoomed.note }}</p>
    </div>
  </div>
</template>

<style scoped>
.zoom {
  inset: auto;
  display: grid;
  grid-template-columns: auto 14rem;
  gap: var(--s3);
  padding: var(--s2);
  font-size: calc(0.92 * var(--type));
  line-height: 1.2;
  border: 0.07rem solid var(--edge);
  border-radius: var(--radius);
  background: var(--panel-high);
  box-shadow: 0 0.5rem 1.5rem var(--shade);
  color: var(--ink);
  pointer-events: none;
}

.wide {
  width: 9.4rem;
}

.narrow {
  width: 6.27rem;
}

.note {
  margin-top: var(--s2);
  color: var(--gold);
}
</style>
