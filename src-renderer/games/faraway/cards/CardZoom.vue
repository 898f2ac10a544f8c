<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { onBeforeUnmount, useTemplateRef, watch } from 'vue';
import { CARDS } from '@shared/games/faraway/cards';
import { cardSentence } from '../sentences';
import CardFace from './CardFace.vue';
import { hideZoom, zoomed } from './zoom';
import { freePlace } from './zoom-place';

const popover = useTemplateRef('popover');

/** A popover also lies over an open dialog. */
function placeZoom() {
  if (!popover.value || !zoomed.value) return;
  popover.value.togglePopover(true);
  const { left, top } = freePlace(zoomed.value.anchor, popover.value.getBoundingClientRect());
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
