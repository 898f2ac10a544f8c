<script setup lang="ts">
import { computed, ref } from 'vue';
import { CARDS, heightOf, SYMBOLS } from '@shared/games/faraway/cards';
import ModalDialog from '../../../components/ModalDialog.vue';
import { vRoving } from '../../../composables/roving';
import { t } from '../../../i18n';
import CardZoom from '../cards/CardZoom.vue';
import SymbolIcon from '../cards/SymbolIcon.vue';
import TableCard from '../cards/TableCard.vue';
import { hideZoom } from '../cards/zoom';
import { choicesOf, FILTER_NAMES, FILTERS, passes, type Filter } from './filters';

defineEmits<{ close: [] }>();
const symbolOf = (choice: string) => SYMBOLS.find((symbol) => symbol === choice);

const chosen = ref<Partial<Record<Filter, string>>>({});
const toggle = (filter: Filter, choice: string) =>
  (chosen.value[filter] = chosen.value[filter] === choice ? undefined : choice);
const shown = computed(() => CARDS.filter((card) => passes(card, chosen.value)));
const groups = computed(() =>
  (['region', 'sanctuary'] as const)
    .map((kind) => ({
      kind,
      cards: shown.value.filter(FILTERS.kind[kind]).toSorted((a, b) => heightOf(a.id) - heightOf(b.id)),
    }))
    .filter(({ cards }) => cards.length > 0),
);
</script>

<template>
  <ModalDialog :title="t('faraway.learning.gallery.title')" width="82rem" @close="$emit('close')">
    <template #head>
      <p class="soft" role="status" data-test="count">
        {{ t('faraway.learning.gallery.count', { n: shown.length, all: CARDS.length }) }}
      </p>
      <button
        type="button"
        class="button"
        data-test="show-all"
        :aria-disabled="shown.length === CARDS.length"
        @click="chosen = {}"
      >
        {{ t('faraway.learning.gallery.all') }}
      </button>
    </template>
    <div class="gallery">
      <div class="filters">
        <div
          v-for="filter in FILTER_NAMES"
          :key="filter"
          role="group"
          :aria-label="t(`faraway.learning.gallery.${filter}.title`)"
        >
          <h3 class="caption">{{ t(`faraway.learning.gallery.${filter}.title`) }}</h3>
          <div class="choices">
            <button
              v-for="{ choice, label } in choicesOf(filter)"
              :key="choice"
              type="button"
              class="button"
              :data-filter="`${filter} ${choice}`"
              :aria-pressed="chosen[filter] === choice"
              @click="toggle(filter, choice)"
            >
              <SymbolIcon v-if="symbolOf(choice)" :symbol="symbolOf(choice)!" />{{ t(label) }}
            </button>
          </div>
        </div>
      </div>
      <div class="sheet" @wheel.passive="hideZoom">
        <section v-for="{ kind, cards } in groups" :key="kind">
          <h3 class="caption">{{ t(`faraway.learning.gallery.kind.${kind}`) }} · {{ cards.length }}</h3>
          <div v-roving class="cards" role="group" :aria-label="t(`faraway.learning.gallery.kind.${kind}`)">
            <TableCard v-for="{ id } in cards" :id="id" :key="id" copy />
          </div>
        </section>
        <p v-if="shown.length === 0" class="soft empty">{{ t('faraway.learning.gallery.empty') }}</p>
      </div>
    </div>
    <CardZoom />
  </ModalDialog>
</template>

<style scoped>
.gallery {
  display: grid;
  grid-template: minmax(0, 1fr) / 24rem minmax(0, 1fr);
  gap: var(--s4);
  height: calc(100vh - 9.5rem);
}

.filters,
.sheet {
  display: grid;
  gap: var(--s4);
  align-content: start;
  padding-top: var(--s3);
}

.filters {
  gap: var(--s2);
  padding-top: 0;
}

.caption {
  margin-bottom: var(--s2);
}

.choices,
.cards {
  display: flex;
  flex-wrap: wrap;
  gap: var(--s2);
}

.choices {
  gap: 0.4rem;

  .button {
    gap: 0.35rem;
    padding: 0 0.6rem;
  }
}

.sheet {
  --card: 6.5rem;
  padding: var(--s3);
  overflow-y: auto;
  border-radius: var(--radius);
  background: var(--well);
  scroll-padding: var(--s5);
}

.empty {
  margin-top: 12rem;
  font-size: calc(1.2 * var(--type));
  text-align: center;
}
</style>
