<script setup lang="ts">
// How to play one game well.
import { computedAsync } from '@vueuse/core';
import type { GameId } from '@shared/game';
import { pictureCache } from '../art/pictures';
import { GAME_UIS } from '../games/lookup';
import { localized } from '../i18n';

const { game } = defineProps<{ game: GameId }>();
const advice = computedAsync(() => GAME_UIS[game].advice());
</script>

<script lang="ts">
const urlOf = pictureCache((svg: string) => svg);
</script>

<template>
  <div v-if="advice" data-test="advice">
    <section v-for="{ title, text, picture } in advice.tips" :key="title.key">
      <div class="picture" aria-hidden="true">
        <div v-for="(row, i) in picture" :key="i">
          <template v-for="(piece, j) in row" :key="j">
            <b v-if="typeof piece === 'string'">{{ piece }}</b>
            <span v-else :style="{ '--size': piece.size ?? 1 }">
              <img v-for="layer in piece.layers" :key="layer" :src="urlOf(layer)" alt="" />
            </span>
          </template>
        </div>
      </div>
      <div>
        <h3>{{ localized(title) }}</h3>
        <p>{{ localized(text) }}</p>
      </div>
    </section>
    <p class="soft">{{ localized(advice.source) }}</p>
  </div>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: 20rem 1fr;
  gap: var(--s4);
  align-items: center;
  margin-bottom: var(--s4);

  h3 {
    margin-top: 0;
  }
}

.picture > div {
  display: flex;
  gap: 0.15rem;
  align-items: center;
  margin-top: 0.15rem;
}

b {
  min-width: 1.5rem;
  font-size: calc(1.4 * var(--type));
  text-align: center;
}

.picture:has(div + div) b {
  width: 3.68rem;
  line-height: 1;
}

span {
  display: grid;
  flex: none;
  place-items: center;
  width: calc(4.6rem * var(--size));
}

img {
  grid-area: 1 / 1;
  width: 66%;

  &:first-child {
    width: 100%;
  }
}
</style>
