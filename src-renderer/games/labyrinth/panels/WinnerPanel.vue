<script setup lang="ts">
import { Crown } from '@lucide/vue';
import { computed } from 'vue';
import { useTable } from '../../../composables/table';
import { t } from '../../../i18n';
import AfterGame from '../../../study/AfterGame.vue';
import PawnIcon from '../board/PawnIcon.vue';

const { winner } = defineProps<{ winner: number }>();
const { table, nameOf } = useTable('labyrinth');
const feat = computed(() => {
  const { finds, turns } = table.value.details.journeys[winner];
  return {
    treasures: t('labyrinth.player.treasures', { n: finds.length }),
    turns: t('labyrinth.player.turns', { n: turns }),
  };
});
</script>

<template>
  <section class="winner panel" data-test="winner">
    <Crown aria-hidden="true" />
    <PawnIcon class="champion" :piece="table.view.players[winner].pawn" />
    <h2>{{ t('labyrinth.player.wins', { name: nameOf(winner) }) }}</h2>
    <p>{{ t('labyrinth.player.after', feat) }}</p>
    <div class="next"><AfterGame /></div>
  </section>
</template>

<style scoped>
.winner {
  display: grid;
  gap: var(--s2);
  justify-items: center;
  padding: var(--s4) var(--s3);
  box-shadow: 0 0.16rem var(--shade);
  text-align: center;

  > .lucide,
  h2 {
    color: var(--gold);
    font-size: calc(1.8 * var(--type));
    overflow-wrap: anywhere;
  }

  .champion {
    width: 6rem;
    height: 6rem;
    margin-top: calc(-1 * var(--s3));
    animation: hop 0.5s 3 ease-in-out;
  }

  .next {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--s2);
    margin-top: var(--s3);
  }
}

@keyframes hop {
  50% {
    transform: translateY(-12%);
  }
}
</style>
