<script setup lang="ts">
import { Ban } from '@lucide/vue';
import { toRef, useTemplateRef } from 'vue';
import { PLACES, samePlace, type Place } from '@shared/games/labyrinth/tiles';
import type { Target } from '@shared/games/labyrinth/types';
import { vRoving } from '../../../composables/roving';
import { useTable } from '../../../composables/table';
import { t } from '../../../i18n';
import { useDraft } from '../draft';
import { useHelp } from '../help';
import { placeName } from '../sentences';
import { at, outside } from './geometry';
import HelpRing from './HelpRing.vue';

/** Clockwise, which is the order of the arrow keys. */
const ROUND = [...PLACES.slice(0, 6), ...PLACES.slice(6, 9).reverse(), ...PLACES.slice(9).reverse()];

const props = defineProps<{ targets: readonly Target[] }>();
const emit = defineEmits<{ pushed: [] }>();
const { table } = useTable('labyrinth');
const { acting, pointed, pushed, advised, push } = useDraft();
const { opensWay } = useHelp(toRef(props, 'targets'));
const isBlocked = (place: Place) => samePlace(place, table.value.view.blocked);

function press(place: Place) {
  push(place);
  if (samePlace(place, pushed.value)) emit('pushed');
}

const root = useTemplateRef('root');
defineExpose({
  focus: (place: Place | null) =>
    root.value?.querySelectorAll('button')[
      Math.max(
        0,
        ROUND.findIndex((other) => samePlace(other, place)),
      )
    ].focus(),
});
</script>

<template>
  <div ref="root" v-roving role="group" :aria-label="t('labyrinth.board.arrows')" :class="{ spent: pushed }">
    <div
      v-for="place in ROUND"
      :key="place.side + place.index"
      class="spot"
      :class="place.side"
      :style="{ transform: at(outside(place)) }"
    >
      <button
        type="button"
        data-rove
        :class="{ advised: samePlace(place, advised?.move ?? null) }"
        :data-place="`${place.side} ${place.index}`"
        :aria-label="
          isBlocked(place)
            ? t('labyrinth.board.forbidden')
            : t(opensWay(place) ? 'labyrinth.board.opens' : 'labyrinth.board.push', { place: placeName(place) })
        "
        :aria-disabled="acting === null || isBlocked(place)"
        :aria-pressed="samePlace(place, pushed)"
        @click="press(place)"
        @pointermove="pointed = place"
        @pointerleave="pointed = null"
        @focus="pointed = place"
        @blur="pointed = null"
      >
        <HelpRing v-if="opensWay(place)" />
        <Ban v-if="isBlocked(place)" aria-hidden="true" />
        <svg v-else viewBox="-10 -10 20 20" aria-hidden="true"><path d="M-8-5H8L0 6Z" /></svg>
      </button>
      <p v-if="isBlocked(place) && samePlace(place, pointed)" class="why" aria-hidden="true">
        {{ t('labyrinth.board.forbidden') }}
      </p>
    </div>
  </div>
</template>

<style scoped>
.spot {
  position: absolute;
  z-index: 3;
  will-change: transform;
  display: grid;
  width: var(--cell);
  height: var(--cell);
  pointer-events: none;
}

button {
  position: relative;
  display: grid;
  place-items: center;
  width: var(--long, 100%);
  height: var(--tall, 100%);
  border-radius: var(--s2);
  outline-offset: -0.2rem;
  color: var(--gold);
  pointer-events: auto;

  &:hover,
  &[aria-pressed='true'] {
    background: var(--gold-deep);
    color: var(--focus);
  }

  &[aria-disabled='true'] {
    background: none;
    color: var(--ink-faint);
    cursor: default;
  }

  &.advised {
    background: var(--advice);
    color: var(--table);
  }
}

svg {
  width: 1.7rem;
  height: 1.7rem;
  rotate: var(--angle);

  &:not(.lucide) {
    fill: currentColor;
    stroke: currentColor;
    stroke-linejoin: round;
    stroke-width: 2;
  }
}

.lucide {
  color: var(--warn);
}

.ring + svg {
  scale: 0.7;
  color: #fff;
}

.top,
.bottom {
  --tall: var(--rim);
}

.left,
.right {
  --long: var(--rim);
}

.top {
  --tip: 110% auto auto -70%;
  align-items: end;
}

.bottom {
  --angle: 180deg;
  --tip: auto auto 110% -70%;
}

.left {
  --angle: -90deg;
  --tip: 0 auto auto 110%;
  justify-items: end;
}

.right {
  --angle: 90deg;
  --tip: 0 110% auto auto;
}

/* A phone's rim is too narrow for a finger, so an arrow reaches over the tile beside it until a push is made. */
[data-phone] .spot {
  --over: calc(var(--cell) - var(--rim));

  button {
    width: 100%;
    height: 100%;
    background: none;
  }

  svg {
    width: 1.3rem;
    height: 1.3rem;
  }

  &.top button {
    padding-bottom: var(--over);
    translate: 0 var(--over);
  }

  &.bottom button {
    padding-top: var(--over);
    translate: 0 calc(-1 * var(--over));
  }

  &.left button {
    padding-right: var(--over);
    translate: var(--over);
  }

  &.right button {
    padding-left: var(--over);
    translate: calc(-1 * var(--over));
  }

  .advised {
    color: var(--advice);
  }
}

[data-phone] .spent button {
  pointer-events: none;
}

.why {
  position: absolute;
  inset: var(--tip);
  width: 12.5rem;
  padding: var(--s2) var(--s3);
  border: 0.07rem solid var(--warn);
  border-radius: var(--s2);
  background: var(--panel-high);
}
</style>
