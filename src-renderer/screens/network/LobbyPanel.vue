<script setup lang="ts">
import { ArrowLeft, Play, TriangleAlert } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { shorten } from '@shared/names';
import type { Lobby } from '@shared/network';
import { listed } from '@shared/variants';
import OrderButtons from '../../components/OrderButtons.vue';
import OrderChoice from '../../components/OrderChoice.vue';
import SeatBadge from '../../components/SeatBadge.vue';
import { useOptionsProblem } from '../../composables/options-problem';
import { GAME_UIS } from '../../games/lookup';
import { variantNames } from '../../games/variant-names';
import { listOf, localized, t } from '../../i18n';
import { useApp } from '../../stores/app';
import InvitationCard from './InvitationCard.vue';

const { lobby } = defineProps<{ lobby: Lobby }>();
const app = useApp();
const { plan } = lobby;
const hosts = plan.role === 'host' || plan.role === 'local';
const offer = app.environment.games.find(({ id }) => id === plan.game) ?? app.environment.games[0];
const options = ref({ ...offer.defaultOptions, ...listed(plan.variants) });
const randomOrder = ref(false);

const order = ref<string[]>([]);
watch(
  () => lobby.players,
  (players) => (order.value = [...new Set([...order.value.filter((name) => players.includes(name)), ...players])]),
  { immediate: true },
);
const move = (from: number, to: number) =>
  (order.value = order.value.toSpliced(from, 1).toSpliced(to, 0, order.value[from]));

/** With empty ones for the players who are still needed. */
const seats = computed(() =>
  Array.from({ length: Math.max(offer.players.min, order.value.length) }, (_, i) => ({
    key: order.value[i] ?? i,
    name: order.value[i] ?? '',
  })),
);

const isEnough = computed(() => order.value.length >= offer.players.min);
const problem = useOptionsProblem(() =>
  hosts && isEnough.value ? { game: offer.id, players: order.value.length, options: options.value } : null,
);
const canStart = computed(() => isEnough.value && !problem.value);
const status = computed(() => {
  if (!hosts) return t('network.waiting');
  return problem.value ? localized(problem.value) : isEnough.value ? '' : t('network.alone');
});
const start = () =>
  canStart.value &&
  app.call('startNetworkGame', {
    order: randomOrder.value ? null : order.value,
    listed: order.value,
    options: options.value,
  });
const warnings = app.environment.games.flatMap(({ id }) => GAME_UIS[id].dialect?.warnings(plan.dialect) ?? []);
const mostSeats = Math.max(...app.environment.games.map(({ players }) => players.max));
</script>

<template>
  <div class="lobby">
    <div class="columns">
      <section>
        <h2 class="caption">{{ t('setup.players') }}</h2>
        <ol aria-live="polite">
          <li v-for="(name, i) in order" :key="name" data-test="member">
            <SeatBadge :seat="i % mostSeats" :bot="name === plan.name && plan.bot !== null" />
            <b class="clip">{{ shorten(name, 40) }}</b>
            <span v-if="name === plan.name" class="soft">{{ t('network.you') }}</span>
            <OrderButtons v-if="hosts" class="arrows" :seat="i" :seats="order.length" @move="move(i, $event)" />
          </li>
        </ol>
        <p v-if="lobby.spectators.length > 0" class="soft clip">
          {{ t('network.watching', { names: listOf(lobby.spectators.map((name) => shorten(name))) }) }}
        </p>
      </section>
      <InvitationCard v-if="lobby.invitation" :fields="{ ...lobby.invitation, room: plan.room }" />
    </div>
    <p v-if="hosts && plan.variants?.length" data-test="room-rules">
      <b>{{ t('setup.rules') }}</b> · {{ variantNames(offer.id, plan.variants) }}
    </p>
    <p v-for="warning in warnings" :key="warning" class="warning">
      <TriangleAlert aria-hidden="true" />{{ t(warning) }}
    </p>
    <template v-if="hosts">
      <OrderChoice v-model="randomOrder" />
      <component :is="GAME_UIS[offer.id].options" v-if="GAME_UIS[offer.id].options" v-model="options" :seats />
    </template>
    <div class="line">
      <button type="button" class="button quiet" @click="app.call('closeGame', null)">
        <ArrowLeft aria-hidden="true" />{{ t('network.leave') }}
      </button>
      <p class="soft" role="status">
        {{ status }}
      </p>
      <button v-if="hosts" type="button" class="button primary large" :aria-disabled="!canStart" @click="start">
        <Play aria-hidden="true" />{{ t('setup.start') }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.lobby {
  display: flex;
  flex-direction: column;
  gap: var(--s3);
}

.columns {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr) 22rem;
  gap: var(--s5);
  align-items: start;
  min-height: 0;
  overflow-y: auto;
}

li {
  display: flex;
  gap: var(--s2);
  align-items: center;
  min-height: 2.5rem;
  font-size: calc(1.1 * var(--type));
}

.arrows {
  flex: none;
  margin-left: auto;
}

.warning {
  display: flex;
  gap: var(--s2);
  color: var(--warn);
}
</style>
