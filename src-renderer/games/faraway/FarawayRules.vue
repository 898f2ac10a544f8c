<script setup lang="ts">
import { CARDS } from '@shared/games/faraway/cards';
import KeyList from '../../components/KeyList.vue';
import { t, textsAt } from '../../i18n';
import CardFace from './cards/CardFace.vue';
import { EXAMPLE } from './rules-example';
import { cardSentence, reasonFor } from './sentences';

const SAMPLE = 54;
const VARIANT_SAMPLES = { closed: [], below: [113, 114, 118], stars: [132, 140, 144] };
/** Where the numbers of the list stand on the sample card, in per cent. */
const MARKS = [
  [-2, 17],
  [46, -1],
  [102, 15],
  [102, 54],
  [102, 85],
];
</script>

<template>
  <p class="aim">{{ t('faraway.rules.aim') }}</p>
  <h3>{{ t('faraway.rules.cardTitle') }}</h3>
  <div class="anatomy">
    <div class="sample" role="img" :aria-label="cardSentence(SAMPLE)">
      <CardFace :id="SAMPLE" />
      <b v-for="([x, y], i) in MARKS" :key="i" :style="{ left: `${x}%`, top: `${y}%` }">{{ i + 1 }}</b>
    </div>
    <ol>
      <li v-for="text in textsAt('faraway.rules.card')" :key="text">{{ text }}</li>
    </ol>
  </div>
  <h3>{{ t('faraway.rules.roundTitle') }}</h3>
  <ol>
    <li v-for="text in textsAt('faraway.rules.round')" :key="text">{{ text }}</li>
  </ol>
  <h3>{{ t('faraway.rules.scoringTitle') }}</h3>
  <p>{{ t('faraway.rules.scoring') }}</p>
  <p class="soft">{{ t('faraway.rules.example') }}</p>
  <div class="example">
    <figure v-for="score in EXAMPLE" :key="score.card" :class="{ sanctuary: CARDS[score.card].sanctuary }">
      <div role="img" :aria-label="cardSentence(score.card)"><CardFace :id="score.card" /></div>
      <figcaption>{{ reasonFor(score) }}</figcaption>
    </figure>
  </div>
  <h3>{{ t('faraway.rules.houseTitle') }}</h3>
  <p>{{ t('faraway.rules.house') }}</p>
  <template v-for="(samples, name) in VARIANT_SAMPLES" :key="name">
    <h3>{{ t(`faraway.variants.${name}.title`) }}</h3>
    <p>{{ t(`faraway.rules.variants.${name}`) }}</p>
    <div v-if="samples.length > 0" class="example">
      <figure v-for="card in samples" :key="card">
        <CardFace :id="card" aria-hidden="true" />
        <figcaption>{{ cardSentence(card) }}</figcaption>
      </figure>
    </div>
  </template>
  <h3 class="key-help">{{ t('faraway.rules.keysTitle') }}</h3>
  <KeyList class="key-help" path="faraway.rules.keys" />
</template>

<style scoped>
.aim {
  font-size: calc(1.15 * var(--type));
}

.anatomy {
  display: grid;
  grid-template-columns: 12rem 1fr;
  gap: 3rem;
  align-items: center;
  padding: var(--s2) var(--s3);
}

.sample {
  position: relative;

  b {
    position: absolute;
    width: 1.5rem;
    border-radius: 50%;
    background: var(--gold);
    box-shadow: 0 0 0 0.12rem var(--panel);
    color: var(--table);
    line-height: 1.5rem;
    text-align: center;
    translate: -50% -50%;
  }
}

.example {
  display: flex;
  gap: var(--s3);
}

figure {
  flex: 3 1 0;
}

.sanctuary {
  flex-grow: 2;
}

figcaption {
  margin-top: var(--s1);
  font-size: calc(0.875 * var(--type));
  text-align: center;
}

[data-phone] .anatomy {
  grid-template-columns: minmax(0, 1fr);
  gap: var(--s4);
  padding: var(--s3) 0;

  .sample {
    justify-self: center;
    width: 12rem;
  }
}

[data-phone] .example {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));

  .sanctuary {
    padding-inline: 16.6%;
  }
}
</style>
