<script setup lang="ts">
// One player's journey at the end: revealed up to `revealed`, with the symbols lit that count on `line`.
import { Crown } from '@lucide/vue';
import { computed } from 'vue';
import { ROUNDS, type CardId } from '@shared/games/faraway/cards';
import SeatBadge from '../../../components/SeatBadge.vue';
import { vRoving } from '../../../composables/roving';
import { useTable } from '../../../composables/table';
import { t } from '../../../i18n';
import CardBack from '../cards/CardBack.vue';
import TableCard from '../cards/TableCard.vue';
import { reasonFor } from '../sentences';
import { SANCTUARY_LINE, scoresOn, TOTAL_LINE } from './way-back';

const { seat, revealed, line } = defineProps<{ seat: number; revealed: number; line: number }>();
const { table, nameOf } = useTable('faraway');
const column = computed(() => table.value.details.columns[seat]);
const scoring = computed(() => scoresOn(column.value, line));
const place = computed(() => (table.value.details.ranking?.indexOf(seat) ?? 0) + 1);

const isScoring = (card: CardId) => scoring.value.some((score) => score.card === card);
const lit = (card: CardId) =>
  scoring.value.flatMap(({ counted }) => counted.filter((seen) => seen.card === card).map(({ symbol }) => symbol));
</script>

<template>
  <section class="journey panel" :aria-label="`${seat + 1}. ${nameOf(seat)}`">
    <div class="head">
      <SeatBadge :seat="seat" :bot="table.seats[seat].bot !== null" />
      <h2 class="clip">{{ nameOf(seat) }}</h2>
      <span v-if="revealed === TOTAL_LINE" class="place" :class="{ soft: place > 1 }">
        <Crown v-if="place === 1" aria-hidden="true" />{{ t('faraway.score.place', { n: place }) }}
      </span>
      <p v-if="line < SANCTUARY_LINE && scoring[0]" class="reason clip" :class="{ unmet: scoring[0].unmet.length > 0 }">
        {{ reasonFor(scoring[0]) }}
      </p>
    </div>
    <div v-roving class="cards">
      <div class="regions">
        <template v-for="({ card }, i) in column.regions" :key="card">
          <div v-if="ROUNDS - i > revealed" class="turned" role="img" :aria-label="t('faraway.card.faceDown')">
            <CardBack />
          </div>
          <TableCard
            v-else
            :id="card"
            class="shown"
            :class="{ scoring: isScoring(card), unseen: line < ROUNDS - i && line > 0 }"
            :lit="lit(card)"
          />
        </template>
      </div>
      <div class="sanctuaries">
        <TableCard
          v-for="{ card } in column.sanctuaries"
          :id="card"
          :key="card"
          :class="{ scoring: isScoring(card) }"
          :lit="lit(card)"
        />
      </div>
    </div>
  </section>
</template>

<style scoped>
.journey {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--gap);
  padding: var(--pad) var(--s3) calc(var(--pad) + 0.15rem);
}

.head,
.place,
.regions,
.sanctuaries,
.cards {
  display: flex;
  align-items: center;
}

.head {
  gap: var(--s2);
}

h2 {
  font-size: 1.05rem;
}

.place {
  flex: none;
  gap: var(--s1);
  margin-left: var(--s2);

  &:not(.soft) {
    color: var(--gold);
  }
}

.reason {
  margin-left: auto;
  color: var(--gold);
  font-weight: 600;
}

.unmet {
  color: var(--warn);
}

.cards {
  flex-wrap: var(--wrap);
  gap: var(--gap) var(--s3);
}

.regions,
.sanctuaries {
  gap: var(--gap);
}

.regions {
  flex: none;
}

.sanctuaries {
  --card: var(--sanctuary-card);
  min-width: 0;
}

.turned {
  width: var(--card);
}

.turned,
.shown {
  animation: turn 0.35s ease-out;
}

.scoring {
  box-shadow: 0 0 0 0.2rem var(--gold);
}

.unseen {
  opacity: 0.25;
}

@keyframes turn {
  from {
    transform: scaleX(0);
  }
}
</style>
