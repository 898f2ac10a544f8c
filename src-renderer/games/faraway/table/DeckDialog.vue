<script setup lang="ts">
import { computed } from 'vue';
import { inSight } from '@shared/games/faraway/types';
import ModalDialog from '../../../components/ModalDialog.vue';
import { vRoving } from '../../../composables/roving';
import { useTable } from '../../../composables/table';
import { t } from '../../../i18n';
import TableCard from '../cards/TableCard.vue';

export type Deck = 'regions' | 'sanctuaries';

const { deck } = defineProps<{ deck: Deck }>();
const { table } = useTable('faraway');

const groups = computed(() => {
  const { view, details } = table.value;
  if (view.discarded)
    return deck === 'regions' && view.discarded.length > 0
      ? [{ title: t('faraway.deck.discarded'), cards: view.discarded }]
      : [];
  if (deck === 'sanctuaries')
    return view.sanctuaryDeck.length > 0 ? [{ title: '', cards: inSight(view.sanctuaryDeck) }] : [];
  const rest = details.upcoming.length > 1 ? t('faraway.deck.rest') : '';
  return details.upcoming.map(({ round, cards }) => ({
    title: round === null ? rest : t('faraway.deck.round', { n: round }),
    cards,
  }));
});

const note = computed(() => {
  const { willReshuffle, offer, discarded, regionDeck, sanctuaryDeck } = table.value.view;
  if (discarded) return t('faraway.deck.hidden', { n: (deck === 'regions' ? regionDeck : sanctuaryDeck).length });
  if (groups.value.length === 0) return t('faraway.deck.empty');
  if (deck === 'regions') return willReshuffle ? t('faraway.deck.reshuffle') : '';
  return offer.length > 0 ? t('faraway.deck.drawn', { n: offer.length }) : '';
});
</script>

<template>
  <ModalDialog
    :title="t(deck === 'regions' ? 'faraway.deck.regionTitle' : 'faraway.deck.sanctuaryTitle')"
    width="80rem"
  >
    <p v-if="note" class="note">{{ note }}</p>
    <div v-roving class="groups" :class="deck">
      <div v-for="{ title, cards } in groups" :key="title" role="group" :aria-label="title || undefined">
        <h3 v-if="title" class="caption">{{ title }}</h3>
        <ol>
          <li v-for="(id, i) in cards" :key="id">
            <TableCard :id="id" copy />
            <small v-if="deck === 'sanctuaries'" class="soft">{{ i + 1 }}</small>
          </li>
        </ol>
      </div>
    </div>
  </ModalDialog>
</template>

<style scoped>
.note {
  margin-bottom: var(--s3);
  color: var(--gold);
}

.groups {
  --card: 5rem;
  display: flex;
  flex-wrap: wrap;
  gap: var(--s3) 1.6rem;
}

.sanctuaries {
  --card: 6.9rem;
}

ol {
  display: flex;
  flex-wrap: wrap;
  gap: 0.33rem;
  margin-top: var(--s1);
  text-align: center;
}
</style>
