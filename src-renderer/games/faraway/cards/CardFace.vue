<script setup lang="ts">
import { computed } from 'vue';
import { CARDS, type CardId, type CardSymbol } from '@shared/games/faraway-cards';
import { cardUrl } from '../art';
import { BAND_TOP, fameX, FOOT_MIDDLE, HEIGHT, RING, spotsOn, widthOf } from '../art/layout';

/** `lit` symbols get a ring of light. */
const { id, lit = undefined } = defineProps<{ id: CardId; lit?: CardSymbol[] }>();
const card = computed(() => CARDS[id]);
const rings = computed(() => (lit ? spotsOn(card.value).filter(({ symbol }) => lit.includes(symbol)) : []));
const biomeLit = computed(() => lit?.some((symbol) => symbol === card.value.biome));
</script>

<template>
  <span class="face" :class="{ sanctuary: card.sanctuary }" aria-hidden="true">
    <img :src="cardUrl(id)" alt="" />
    <svg :viewBox="`0 0 ${widthOf(card)} ${HEIGHT}`">
      <text v-if="!card.sanctuary" :x="RING.x" :y="RING.y + 6.4" :class="{ night: card.time.night }">
        {{ card.time.duration }}
      </text>
      <text v-if="card.quest" :x="fameX(card)" :y="FOOT_MIDDLE + 6.4">{{ card.quest.fame }}</text>
      <g v-if="lit" class="light">
        <g v-for="pass in ['halo', 'core']" :key="pass" :class="pass">
          <circle v-for="({ x, y, r }, i) in rings" :key="i" :cx="x" :cy="y" :r="r" />
          <rect
            v-if="biomeLit"
            x="3"
            :y="BAND_TOP - 1"
            :width="widthOf(card) - 6"
            :height="HEIGHT - BAND_TOP - 2"
            rx="6"
          />
        </g>
      </g>
    </svg>
  </span>
</template>

<style scoped>
.face {
  position: relative;
  display: block;
  aspect-ratio: 1;
}

.sanctuary {
  aspect-ratio: 2 / 3;

  img {
    border-radius: 10.5% / 7%;
  }
}

img,
svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}

img {
  border-radius: 7%;
}

text {
  fill: #231c2b;
  font: 600 18.5px var(--display);
  letter-spacing: -0.6px;
  text-anchor: middle;
}

.night {
  fill: #fff;
}

.light {
  fill: none;
}

.halo {
  stroke: #231c2b;
  stroke-width: 7;
}

.core {
  stroke: #fff3a0;
  stroke-width: 4;
}
</style>
