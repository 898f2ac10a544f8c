<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { onBeforeUnmount, useTemplateRef, watch } from 'vue';
import { CARDS } from '@shared/games/faraway/cards';
import { cardSentence } from '../sentences';
import CardFace from './CardFace.vue';
import { hideZoom, zoomed } from './zoom';

const GAP = 12;
const popover = useTemplateRef('popover');

/** Below or above the card, so that its neighbours stay in sight. A popover also lies over an open dialog. */
function placeZoom() {
  if (!popover.value || !zoomed.value) return;
  popover.value.togglePopover(true);
  const card = zoomed.value.anchor.getBoundingClientRect();
  const { width, height } = popover.value.getBoundingClientRect();
  const left = Math.max(GAP, Math.min(innerWidth - width - GAP, card.x + card.width / 2 - width / 2));
  const top = card.bottom + height + 2 * GAP < innerHeight ? card.bottom + GAP : Math.max(GAP, card.top - height - GAP);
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
  grid-template-columns: auto 11.5rem;
  gap: var(--s3);
  padding: var(--s3);
  border: 0.07rem solid var(--edge);
  border-radius: var(--radius);
  background: var(--panel-high);
  box-shadow: 0 0.5rem 1.5rem #000b;
  color: var(--ink);
  pointer-events: none;
}

.wide {
  width: 12rem;
}

.narrow {
  width: 8rem;
}

.note {
  margin-top: var(--s2);
  color: var(--gold);
}
</style>
