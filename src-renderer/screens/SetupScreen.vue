<script setup lang="ts">
import { ArrowLeft, Play, Timer } from '@lucide/vue';
import { computed, nextTick, onMounted, ref, useTemplateRef, watch } from 'vue';
import type { ClockPlan } from '@shared/clock';
import type { GameId } from '@shared/game';
import type { Level } from '@shared/ladder';
import { message } from '@shared/message';
import { repeatedName, shorten } from '@shared/names';
import { listed, variantsOf } from '@shared/variants';
import ChoiceBar from '../components/ChoiceBar.vue';
import OrderChoice from '../components/OrderChoice.vue';
import VariantPicker from '../components/VariantPicker.vue';
import { useEscapeFromForm } from '../composables/keys';
import { useOptionsProblem } from '../composables/options-problem';
import { GAME_UIS } from '../games/lookup';
import { localized, t } from '../i18n';
import { usePlayers } from '../players/players';
import { useApp } from '../stores/app';
import AidsChoice from './AidsChoice.vue';
import ClockChoice from './ClockChoice.vue';
import DealCode from './DealCode.vue';
import LevelAdvice from './LevelAdvice.vue';
import { changePlayer, draftOf, freeName, withPieces, type SeatDraft } from './seat-draft';
import SeatList from './SeatList.vue';

const app = useApp();
const { games } = app.environment;
const offerOf = (game?: string) => games.find(({ id }) => id === game) ?? games[0];
const game = ref(offerOf(app.wantedGame ?? app.settings.plans[0]?.game).id);
app.wantedGame = null;
const offer = computed(() => offerOf(game.value));
const ui = computed(() => GAME_UIS[offer.value.id]);

const seats = ref<SeatDraft[]>([]);
const randomOrder = ref(false);
const aids = ref(true);
const clock = ref<ClockPlan>();
const options = ref<object>({});
const variants = computed({
  get: () => [...variantsOf(options.value)],
  set: (names) => (options.value = { ...options.value, variants: undefined, ...listed(names) }),
});
/** Seats taken away come back with their names if the number is raised again. */
let spare: SeatDraft[] = [];

const counts = computed(() => {
  const { min, max } = offer.value.players;
  return Array.from({ length: max - min + 1 }, (_, i) => min + i);
});
const count = computed({
  get: () => seats.value.length,
  set(wanted) {
    const all = [...seats.value, ...spare];
    while (all.length < wanted) all.push(draftOf({ name: freeName(null, all), bot: null }));
    [seats.value, spare] = [withPieces(all.slice(0, wanted), offer.value.pieces), all.slice(wanted)];
  },
});

function recall() {
  const {
    id,
    bots,
    players: { min, max },
  } = offer.value;
  const plan = app.settings.plans.find(({ game }) => game === id);
  // For a first game of this kind, the people of the last game of another.
  const people = app.settings.plans[0]?.seats.filter(({ bot }) => bot === null) ?? [];
  seats.value = (plan?.seats ?? people.map(({ name, bot, onDevice }) => ({ name, bot, onDevice }))).map((seat) =>
    draftOf({ ...seat, bot: seat.bot === null || bots.includes(seat.bot) ? seat.bot : bots[0] }),
  );
  spare = [];
  count.value = Math.max(min, Math.min(max, seats.value.length));
  randomOrder.value = plan?.randomOrder ?? false;
  aids.value = plan?.aids ?? true;
  clock.value = plan?.clock;
  options.value = { ...offer.value.defaultOptions, ...plan?.options };
}
watch(offer, recall, { immediate: true });

const { players } = usePlayers();

/** In place of the last bot, or else of the last person. */
function seatLevel(level: Level) {
  const seat = seats.value.findLast(({ bot }) => bot !== null) ?? seats.value[seats.value.length - 1];
  changePlayer(seat, level, seats.value);
}

const code = ref('');
/** What the code's deal is for. Choosing anything else drops the code. */
let dealt: { game: GameId; players: number } | null = null;
async function adopt(deal: NonNullable<typeof dealt>) {
  dealt = null;
  game.value = deal.game;
  await nextTick();
  count.value = deal.players;
  dealt = deal;
}
watch([game, count], () => dealt && (game.value !== dealt.game || count.value !== dealt.players) && (code.value = ''));

const optionsProblem = useOptionsProblem(() =>
  code.value ? null : { game: game.value, players: count.value, options: options.value },
);
const problem = computed(() => {
  const twice = repeatedName(seats.value.map(({ name }) => name).filter((name) => name.trim()));
  return twice === undefined ? optionsProblem.value : message('setup.sameName', { name: shorten(twice) });
});

const starting = ref(false);
async function start() {
  if (starting.value || problem.value) return;
  starting.value = true;
  for (const seat of seats.value) if (!seat.name.trim()) seat.name = freeName(seat.bot, seats.value);
  const planned = seats.value.map(({ name, bot, piece, thinkMs, onDevice, isHelped }) => ({
    piece,
    isHelped: bot === null ? isHelped : undefined,
    onDevice: bot === null ? onDevice : undefined,
    name,
    bot,
    thinkMs: bot === null ? undefined : thinkMs,
  }));
  const plan = {
    game: offer.value.id,
    seats: planned,
    randomOrder: randomOrder.value,
    aids: aids.value,
    clock: clock.value,
    options: options.value,
  };
  await (code.value ? app.call('newGameFromCode', { plan, code: code.value }) : app.call('newGame', plan));
  starting.value = false;
}

const form = useTemplateRef('form');
onMounted(() => form.value?.querySelector<HTMLElement>(':checked')?.focus());
useEscapeFromForm(() => (app.settingUp = false));
</script>

<template>
  <main class="setup">
    <div class="game">
      <div class="picture"><component :is="ui.cover" /></div>
      <ChoiceBar
        v-model="game"
        class="games"
        :label="t('setup.game')"
        :choices="games.map(({ id }) => id)"
        :name-of="(id) => t(`${id}.title`)"
      />
      <section class="rules panel" :aria-label="t('setup.rules')">
        <p v-if="code" class="soft">{{ t('setup.rulesOfCode') }}</p>
        <VariantPicker v-else v-model="variants" :ui />
      </section>
      <DealCode v-model="code" @read="adopt" @keydown.enter="start" />
    </div>
    <form ref="form" class="panel" @submit.prevent="start">
      <div class="line">
        <h1>{{ t('start.new') }}</h1>
        <span class="count">
          <span class="caption">{{ t('setup.players') }}</span>
          <ChoiceBar v-model="count" :label="t('setup.players')" :choices="counts" :name-of="String" />
        </span>
      </div>
      <SeatList v-model="seats" :offer="offer" :ordered="!randomOrder" :has-pieces="!code" :players />
      <LevelAdvice :game :seats :players @seat="seatLevel" />
      <div class="options">
        <OrderChoice v-model="randomOrder"
          ><Timer class="timer" aria-hidden="true" /><ClockChoice v-model="clock"
        /></OrderChoice>
        <AidsChoice v-model="aids" v-model:seats="seats" :game />
        <component :is="ui.options" v-if="ui.options && !code" :key="game" v-model="options" :seats />
      </div>
      <div class="line">
        <button type="button" class="button quiet" data-test="back" @click="app.settingUp = false">
          <ArrowLeft aria-hidden="true" />{{ t('back') }}
        </button>
        <p class="problem" role="status" data-test="problem">{{ problem && localized(problem) }}</p>
        <button type="submit" class="button primary large" :aria-disabled="problem !== null">
          <Play aria-hidden="true" />{{ t('setup.start') }}
        </button>
      </div>
    </form>
  </main>
</template>

<style scoped>
.setup {
  display: grid;
  grid-template: minmax(0, 1fr) / 31rem 50rem;
  gap: var(--s4);
  place-content: center;
  align-items: center;
  height: 100%;
  background: radial-gradient(50rem 36rem at 24% 44%, var(--glow), var(--table));
}

.game {
  display: grid;
  grid-template: minmax(0, 1fr) auto auto auto / minmax(0, 1fr);
  gap: var(--s2);
  justify-items: center;
  height: 41.5rem;
  text-align: center;
}

.picture {
  align-self: center;
  width: 21rem;
}

.rules {
  width: 100%;
  min-height: 19.5rem;
  padding: var(--s3) var(--s4);
}

.problem {
  color: var(--warn);
  line-height: 1.15;
}

form {
  display: flex;
  flex-direction: column;
  gap: var(--s3);
  height: 41.5rem;
  padding: 1.5rem var(--s5);
  box-shadow: var(--shadow);
}

h1 {
  font-size: calc(1.9 * var(--type));
}

.timer {
  margin-right: calc(-1 * var(--s2));
}

.count {
  display: flex;
  gap: var(--s3);
  align-items: center;
}

.options {
  display: grid;
  gap: var(--s2);
  margin-top: auto;
  padding-top: var(--s3);
  border-top: 0.07rem solid var(--edge);
}
</style>
