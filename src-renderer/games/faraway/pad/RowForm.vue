<script setup lang="ts">
// One player's eight numbers and sanctuaries. Each card is drawn as soon as it is known.
import { Plus, Star } from '@lucide/vue';
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import { regionNamed, type CardId } from '@shared/games/faraway/cards';
import type { EnteredRow } from '@shared/games/faraway/types';
import { t } from '../../../i18n';
import CardFace from '../cards/CardFace.vue';
import { cardSentence } from '../sentences';
import SanctuaryPicker from './SanctuaryPicker.vue';

const NEXT_KEYS = [' ', 'Enter', ',', '.', ';'];

const { rows } = defineProps<{ rows: EnteredRow[]; wrong: (string | null)[] }>();
const row = defineModel<EnteredRow>({ required: true });
const root = useTemplateRef('root');
const isPicking = ref(false);
const cards = computed(() => row.value.regions.map(regionNamed));
const used = computed(() => rows.flatMap(({ sanctuaries }) => sanctuaries));

const setRegions = (from: number, ...typed: string[]) =>
  (row.value = { ...row.value, regions: row.value.regions.map((old, i) => typed[i - from] ?? old) });
const setSanctuaries = (sanctuaries: CardId[]) => (row.value = { ...row.value, sanctuaries });
/** After the last number comes the button for a sanctuary. */
const focus = (index: number) =>
  root.value?.querySelectorAll<HTMLElement>('input, .add')[Math.min(index, cards.value.length)]?.focus();

/** A meteor and the region whose number it shares. */
function twinOf(index: number): string | null {
  const typed = row.value.regions[index];
  const twin = /[*★]/.test(typed) ? typed.replace(/[*★]/, '') : `${typed}★`;
  return regionNamed(twin) === null ? null : twin;
}

/** Two digits or a separator end a number, so that a whole row is typed, or pasted, in one go. */
function typed(index: number, { target }: Event) {
  const input = target as HTMLInputElement;
  const words = input.value.replaceAll('*', '★').split(/[\s,;.]+/);
  const [first, ...more] = words.map((word) => word.slice(0, 4));
  setRegions(index, (input.value = first), ...more.filter(Boolean));
  if (more.length > 0 ? first !== '' : /^\d\d$|★$/.test(first))
    void nextTick(() => focus(index + 1 + more.filter(Boolean).length));
}

function pressed(index: number, event: KeyboardEvent) {
  const { value = '', selectionStart, selectionEnd } = event.target as HTMLInputElement;
  const isFresh =
    index === cards.value.length || value === '' || (selectionStart === 0 && selectionEnd === value.length);
  const twin = index > 0 && twinOf(index - 1);
  if (event.key === '*' && isFresh && twin) setRegions(index - 1, twin);
  else if (index === cards.value.length) return;
  else if (event.key === 'Backspace' && value === '') focus(index - 1);
  else if (!NEXT_KEYS.includes(event.key)) return;
  else if (!isFresh || (event.key === 'Enter' && value !== '')) focus(index + 1);
  event.preventDefault();
}
</script>

<template>
  <div ref="root" class="entered">
    <div v-for="(card, i) in cards" :key="i" class="place">
      <CardFace
        v-if="card !== null"
        :id="card"
        role="img"
        :aria-label="cardSentence(card)"
        :class="{ wrong: wrong.includes(`region ${i}`) }"
        :data-piece="card"
      />
      <span v-else class="blank" />
      <button
        v-if="twinOf(i)"
        type="button"
        class="twin"
        tabindex="-1"
        :aria-label="t('faraway.pad.meteor')"
        :title="t('faraway.pad.meteor')"
        :aria-pressed="row.regions[i].includes('★')"
        @pointerdown.prevent
        @click="setRegions(i, twinOf(i) ?? '')"
      >
        <Star aria-hidden="true" />
      </button>
      <input
        class="field"
        type="text"
        inputmode="decimal"
        enterkeyhint="next"
        autocomplete="off"
        :value="row.regions[i]"
        :placeholder="`${i + 1}.`"
        :aria-label="t('faraway.pad.region', { n: i + 1 })"
        :aria-invalid="wrong.includes(`region ${i}`)"
        @focus="($event.target as HTMLInputElement).select()"
        @input="typed(i, $event)"
        @keydown="pressed(i, $event)"
      />
    </div>
    <div class="sanctuaries">
      <button
        type="button"
        class="button add"
        data-test="add-sanctuary"
        @click="isPicking = true"
        @keydown="pressed(cards.length, $event)"
      >
        <Plus aria-hidden="true" />{{ t('faraway.score.sanctuaries') }}
      </button>
      <button
        v-for="(card, i) in row.sanctuaries"
        :key="card"
        type="button"
        class="held"
        :class="{ wrong: wrong.includes(`sanctuary ${i}`) }"
        :aria-label="t('faraway.pad.takeOut', { card: cardSentence(card) })"
        :title="t('faraway.pad.takeOut', { card: cardSentence(card) })"
        @click="setSanctuaries(row.sanctuaries.toSpliced(i, 1))"
      >
        <CardFace :id="card" />
      </button>
    </div>
    <SanctuaryPicker
      v-if="isPicking"
      :model-value="row.sanctuaries"
      :used
      @update:model-value="setSanctuaries"
      @close="isPicking = false"
    />
  </div>
</template>

<style scoped>
.entered {
  display: grid;
  grid-template-columns: repeat(8, 4.6rem) minmax(0, 1fr);
  gap: var(--s1);
}

.place {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--s1);
}

.blank {
  aspect-ratio: 1;
  border-radius: 7%;
  background: var(--well);
}

input {
  height: 2rem;
  padding: 0;
  font-weight: 600;
  text-align: center;

  &[aria-invalid='true'] {
    border: 0.15rem dashed var(--warn);
  }
}

.wrong {
  border-radius: 7%;
  outline: 0.18rem dashed var(--warn);
}

.twin {
  position: absolute;
  top: 1.6rem;
  right: 0;
  display: grid;
  place-items: center;
  width: 1.5rem;
  height: 1.5rem;
  border-radius: 50%;
  background: var(--panel);

  &[aria-pressed='true'] .lucide {
    fill: var(--paper-mark);
  }
}

.place:not(:focus-within, :hover) .twin[aria-pressed='false'] {
  visibility: hidden;
}

.sanctuaries {
  display: flex;
  flex-wrap: wrap;
  gap: var(--s1);
  align-content: start;
  margin-left: var(--s3);
}

/* The keyboard reaches it before the cards, and the eye after them. */
.add {
  order: 1;
  align-self: center;
}

.held {
  width: 3.07rem;
}

[data-phone] .entered {
  grid-template-columns: repeat(4, minmax(0, 1fr));

  .sanctuaries {
    grid-column: 1 / -1;
    margin: 0;
  }

  .twin {
    background: none;

    .lucide {
      border-radius: 50%;
      background: var(--panel);
    }
  }
}
</style>
