<script setup lang="ts">
// A sanctuary has no number, so it is found by its colour, and then by a symbol on it.
import { computed, ref, useTemplateRef } from 'vue';
import { BIOMES, CARDS, colourOf, questSymbols, symbolsOn, WONDERS } from '@shared/games/faraway/cards';
import type { Card, CardId, CardSymbol } from '@shared/games/faraway/cards';
import ModalDialog from '../../../components/ModalDialog.vue';
import { keyName } from '../../../composables/keys';
import { vRoving } from '../../../composables/roving';
import { t } from '../../../i18n';
import CardFace from '../cards/CardFace.vue';
import SymbolIcon from '../cards/SymbolIcon.vue';
import { cardSentence, counted } from '../sentences';

const COLOURS = [...BIOMES, 'grey'] as const;
const SIGNS = [...WONDERS, 'clue', 'night'] as const;
const MOST_HELD = 20;

defineProps<{ used: CardId[] }>();
defineEmits<{ close: [] }>();
const held = defineModel<CardId[]>({ required: true });
const [colour, sign] = [ref<CardSymbol>(COLOURS[0]), ref<CardSymbol | null>(null)];
const cards = useTemplateRef('cards');

const signsOn = (card: Card) => [...symbolsOn(card), ...(card.quest ? questSymbols(card.quest) : [])];
const shown = computed(() =>
  CARDS.filter(
    (card) => card.sanctuary && colourOf(card) === colour.value && signsOn(card).includes(sign.value ?? colour.value),
  ).sort((a, b) => String(signsOn(a)).localeCompare(String(signsOn(b)))),
);

const chooseColour = (chosen: CardSymbol) => ([colour.value, sign.value] = [chosen, null]);
const chooseSign = (chosen: CardSymbol) => (sign.value = sign.value === chosen ? null : chosen);
const toggle = (id: CardId) =>
  (held.value = held.value.includes(id)
    ? held.value.filter((other) => other !== id)
    : [...held.value, id].slice(0, MOST_HELD));

/** The digits stand for the colours and then for the symbols, as on the buttons. */
function pressed(event: KeyboardEvent) {
  const place = '1234567890'.indexOf(keyName(event));
  if (place < 0) return;
  if (place < COLOURS.length) chooseColour(COLOURS[place]);
  else chooseSign(SIGNS[place - COLOURS.length]);
  // A card that has the focus may just have gone.
  setTimeout(() => (cards.value?.querySelector('button') ?? cards.value)?.focus());
}
</script>

<template>
  <ModalDialog
    :title="t('faraway.pad.pick', { n: held.length })"
    width="62rem"
    @keydown="pressed"
    @close="$emit('close')"
  >
    <div class="filters">
      <button
        v-for="(one, i) in COLOURS"
        :key="one"
        type="button"
        class="button"
        :data-filter="one"
        :aria-pressed="one === colour"
        :aria-label="t(`faraway.learning.gallery.biome.${one}`)"
        @click="chooseColour(one)"
      >
        <SymbolIcon :symbol="one" /><kbd>{{ i + 1 }}</kbd>
      </button>
    </div>
    <div class="filters">
      <button
        v-for="(one, i) in SIGNS"
        :key="one"
        type="button"
        class="button"
        :data-filter="one"
        :aria-pressed="one === sign"
        :aria-label="counted(one, 1)"
        @click="chooseSign(one)"
      >
        <SymbolIcon :symbol="one" /><kbd>{{ (i + COLOURS.length + 1) % 10 }}</kbd>
      </button>
    </div>
    <div ref="cards" v-roving class="cards" tabindex="-1">
      <button
        v-for="{ id } in shown"
        :key="id"
        type="button"
        data-rove
        :data-piece="id"
        :class="{ used: used.includes(id) }"
        :aria-pressed="held.includes(id)"
        :aria-label="cardSentence(id)"
        @click="toggle(id)"
      >
        <CardFace :id />
        <b v-if="used.includes(id)">{{ t(held.includes(id) ? 'faraway.pad.held' : 'faraway.pad.used') }}</b>
      </button>
    </div>
    <form method="dialog">
      <button class="button primary" data-test="done">{{ t('faraway.pad.done') }}</button>
    </form>
  </ModalDialog>
</template>

<style scoped>
.filters {
  display: inline-flex;
  gap: var(--s1);
  margin: 0 var(--s4) var(--s2) 0;

  img {
    font-size: 1.3em;
  }
}

.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, 4.4rem);
  gap: var(--s2);
  align-content: start;
  min-height: 21rem;
  margin-block: var(--s2);
  outline: 0;

  button {
    position: relative;
    border-radius: 10.5% / 7%;
  }

  [aria-pressed='true'] {
    box-shadow: 0 0 0 0.22rem var(--gold-ring);
  }
}

b {
  position: absolute;
  inset: 38% 0 auto;
  background: var(--ink);
  color: var(--table);
  font-size: 0.85rem;
}

form {
  position: sticky;
  bottom: 0;
  width: fit-content;
  margin-left: auto;
}

[data-phone] .filters {
  margin-right: 0;
}
</style>
