<script setup lang="ts">
// One player's journey at the end: `revealed` from the right, with the symbols lit that count for `scoring`.
import { Crown } from '@lucide/vue';
import { computed } from 'vue';
import { ROUNDS, type CardId } from '@shared/games/faraway/cards';
import type { CardScore } from '@shared/games/faraway/types';
import SeatBadge from '../../../components/SeatBadge.vue';
import SeatMark from '../../../components/SeatMark.vue';
import { vRoving } from '../../../composables/roving';
import { t } from '../../../i18n';
import CardBack from '../cards/CardBack.vue';
import TableCard from '../cards/TableCard.vue';
import { useScores } from './scores';

const { seat, scoring, revealed } = defineProps<{
  seat: number;
  revealed: number;
  scoring: CardScore[];
  fame: number;
  isDone: boolean;
}>();
const { table, nameOf } = useScores();
const column = computed(() => table.value.details.columns[seat]);
const place = computed(() => (table.value.details.ranking?.indexOf(seat) ?? 0) + 1);
/** Somewhat beyond the best, so that the track does not tell who will win. */
const track = computed(
  () => 25 * Math.ceil((Math.max(...table.value.details.columns.map(({ total }) => total)) + 1) / 25),
);

const isScoring = (card: CardId) => scoring.some((score) => score.card === card);
const isKept = (card: CardId) => column.value.kept.includes(card);
/** Once the region that it paid for has scored. */
const isGiven = ({ givenFor }: CardScore) =>
  column.value.regions.slice(ROUNDS - Math.min(ROUNDS, revealed)).some(({ card }) => card === givenFor);
const isUnseen = (index: number) => index < column.value.regions.findIndex(({ card }) => isScoring(card));
/** Not a new empty list, which would draw the card again. */
function lit(card: CardId) {
  const seen = scoring.flatMap(({ counted }) => counted.filter((one) => one.card === card));
  return seen.length > 0 ? seen.map(({ symbol }) => symbol) : undefined;
}
</script>

<template>
  <section
    class="journey"
    :aria-label="`${seat + 1}. ${nameOf(seat)}`"
    :style="{ '--seat': `var(--seat-${seat})`, '--held': Math.max(1, column.sanctuaries.length) }"
  >
    <div class="head">
      <SeatBadge :seat :bot="table.seats[seat].bot !== null" />
      <h2 class="clip">{{ nameOf(seat) }}</h2>
      <span class="race" aria-hidden="true"
        ><i :style="{ transform: `translateX(${(100 * fame) / track}%)` }"><SeatMark :seat /></i
      ></span>
      <b class="fame" role="img" :aria-label="t('faraway.score.running', { name: nameOf(seat), fame })">{{ fame }}</b>
      <span class="place" :class="{ soft: place > 1 }">
        <template v-if="isDone"
          ><Crown v-if="place === 1" aria-hidden="true" />{{ t('faraway.score.place', { n: place }) }}</template
        >
      </span>
    </div>
    <div v-roving class="cards">
      <div class="regions">
        <template v-for="({ card }, i) in column.regions" :key="card">
          <div
            v-if="ROUNDS - i > revealed && !isKept(card)"
            class="turned"
            role="img"
            :aria-label="t('faraway.card.faceDown')"
          >
            <CardBack />
          </div>
          <TableCard
            v-else
            :id="card"
            class="shown"
            :class="{ scored: isScoring(card), unseen: isUnseen(i) && !isKept(card) }"
            :mark="isKept(card) ? 'kept' : undefined"
            :lit="lit(card)"
          />
        </template>
      </div>
      <div class="sanctuaries">
        <TableCard
          v-for="score in column.sanctuaries"
          :id="score.card"
          :key="score.card"
          :class="{ scored: isScoring(score.card) }"
          :mark="isGiven(score) ? 'given' : undefined"
          :lit="lit(score.card)"
        />
      </div>
    </div>
  </section>
</template>

<style scoped>
.journey {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.15rem;
  align-content: center;
  max-height: 22rem;
  container-type: size;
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
  font-size: clamp(0.9 * var(--type), 12cqh, 1.3 * var(--type));
  line-height: 1.2;
}

h2 {
  width: 9rem;
  font-size: inherit;
}

/* A track of stepping stones, along which the seat's shape moves. */
.race {
  --mark: 1em;
  flex: 1;
  padding-right: 1em;
  overflow: hidden;
  background: radial-gradient(circle, var(--road-edge) 0.14em, transparent 0.17em) 0 50% / 4% 100%;

  i {
    display: flex;
    transition: transform 0.35s ease-out;
  }
}

.fame {
  width: 1.9em;
  color: var(--seat);
  font-family: var(--display);
  text-align: right;
}

.place {
  gap: var(--s1);
  justify-content: end;
  width: 5.4em;
  font-size: 0.9em;

  &:not(.soft) {
    color: var(--gold);
  }
}

.cards {
  --gap: 0.2rem;
  --region: min(100cqh - 1.8rem, 100cqw / 11.6);
  --card: var(--region);
  --most: var(--region);
  --room: calc(100cqw - 8 * (var(--region) + var(--gap)) - var(--s3));
  gap: 0 var(--s3);
}

/* With room for two lines, the sanctuaries get their own. */
@container (aspect-ratio < 5.4) {
  .cards {
    --gap: 0.35rem;
    --region: min((100cqh - 3rem) / 1.7, 100cqw / 8 - var(--gap));
    --most: min(var(--region), 100cqh - 3rem - var(--region));
    --room: 100cqw;
    flex-direction: column;
    gap: var(--gap);
    align-items: start;
    margin-top: var(--s1);
  }
}

.regions,
.sanctuaries {
  gap: var(--gap);
}

.sanctuaries {
  --card: min(var(--most), 1.5 * (var(--room) / var(--held) - var(--gap)));
}

.turned {
  width: var(--card);
}

.turned,
.shown {
  animation: turn 0.25s ease-out;
}

.scored {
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
