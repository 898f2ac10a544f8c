<script setup lang="ts">
import { BOXED_TREASURES, TREASURE_COUNT, VARIANTS } from '@shared/games/labyrinth/tiles';
import KeyList from '../../components/KeyList.vue';
import { t, textsAt } from '../../i18n';
import TreasureChip from './panels/TreasureChip.vue';
import { treasureName } from './sentences';
</script>

<template>
  <p class="aim">{{ t('labyrinth.rules.aim') }}</p>
  <h3>{{ t('labyrinth.rules.turnTitle') }}</h3>
  <ol>
    <li v-for="text in textsAt('labyrinth.rules.turn')" :key="text">{{ text }}</li>
  </ol>
  <h3>{{ t('labyrinth.rules.findTitle') }}</h3>
  <p>{{ t('labyrinth.rules.find') }}</p>
  <template v-for="name in VARIANTS" :key="name">
    <h3>{{ t(`labyrinth.variants.${name}.title`) }}</h3>
    <p>{{ t(`labyrinth.rules.variants.${name}`) }}</p>
  </template>
  <h3>{{ t('labyrinth.rules.treasuresTitle') }}</h3>
  <ul class="treasures">
    <li v-for="id in TREASURE_COUNT + BOXED_TREASURES.length" :key="id">
      <TreasureChip :id="id" aria-hidden="true" />{{ treasureName(id) }}
    </li>
  </ul>
  <h3 class="key-help">{{ t('labyrinth.rules.keysTitle') }}</h3>
  <KeyList class="key-help" path="labyrinth.rules.keys" />
</template>

<style scoped>
.aim {
  font-size: calc(1.15 * var(--type));
}

.treasures {
  --chip: 4.4rem;
  display: grid;
  grid-template-columns: repeat(8, 1fr);
  gap: var(--s2) 0;
  font-size: calc(0.875 * var(--type));

  li {
    display: grid;
    justify-items: center;
  }
}

[data-phone] .treasures {
  grid-template-columns: repeat(3, 1fr);
}
</style>
