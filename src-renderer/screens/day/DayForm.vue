<script setup lang="ts">
// The tutor's choices before a tournament day.
import { ArrowLeft, ListOrdered } from '@lucide/vue';
import { computed, reactive, ref, shallowRef } from 'vue';
import { FORMATS, USUAL_PORT, USUAL_TERMS, type DayTerms, type Group } from '@shared/day';
import { AUTO } from '@shared/network';
import ChoiceBar from '../../components/ChoiceBar.vue';
import { useEscapeFromForm } from '../../composables/keys';
import { GAME_UIS } from '../../games/lookup';
import { seconds, t } from '../../i18n';
import { useApp } from '../../stores/app';
import GroupList from './GroupList.vue';
import VenueFields from './VenueFields.vue';

const GAMES_EACH = [2, 4, 6, 10];
const LIMITS = [5000, 10_000, 30_000, 60_000];
const WAITS = [1, 2, 5, 10, 15, 30];
const MOST_ROUNDS = 15;

const app = useApp();
const [offer] = app.environment.games.filter(({ hasCodec }) => hasCodec);
const ui = GAME_UIS[offer.id];
const dialect = Object.fromEntries(Object.keys(app.settings.network.dialect).map((name) => [name, AUTO]));
const terms = reactive<DayTerms>({ ...USUAL_TERMS, game: offer.id, options: { ...offer.defaultOptions }, dialect });
const groups = shallowRef<Group[]>([]);
const venue = ref({ address: '', port: USUAL_PORT });
const isFixed = computed(() => Object.values(terms.dialect).some((choice) => choice !== AUTO));

async function plan() {
  if (groups.value.length === 0) return document.getElementById('group-list')?.focus();
  const rounds = terms.format === 'swiss' ? terms.rounds : null;
  await app.call('planDay', { terms: { ...terms, rounds }, groups: groups.value, venue: venue.value });
}
useEscapeFromForm(() => app.showForm(null));
</script>

<template>
  <main class="day-form">
    <form class="panel" @submit.prevent="plan">
      <h1>{{ t('day.title') }}</h1>
      <GroupList v-model="groups" :bots="offer.bots" />
      <div class="terms" tabindex="0" role="group" :aria-label="t('day.rules.title')">
        <ChoiceBar
          v-model="terms.format"
          :label="t('day.form.format')"
          :choices="FORMATS"
          :name-of="(format) => t(`day.format.${format}`)"
        />
        <div class="fields">
          <label>
            <b>{{ t('day.form.games') }}</b>
            <select v-model="terms.gamesEach" class="field">
              <option v-for="games in GAMES_EACH" :key="games" :value="games">{{ games }}</option>
            </select>
          </label>
          <label>
            <b>{{ t('day.form.rounds') }}</b>
            <select v-if="terms.format === 'swiss'" v-model="terms.rounds" class="field">
              <option :value="null">{{ t('day.form.asNeeded') }}</option>
              <option v-for="rounds in MOST_ROUNDS" :key="rounds" :value="rounds">{{ rounds }}</option>
            </select>
            <select v-else class="field" disabled>
              <option>{{ t('day.form.asNeeded') }}</option>
            </select>
          </label>
          <label>
            <b>{{ t('network.limit') }}</b>
            <select v-model="terms.limitMs" class="field">
              <option v-for="ms in LIMITS" :key="ms" :value="ms">{{ seconds(ms) }}</option>
            </select>
          </label>
          <label>
            <b>{{ t('day.form.walkover') }}</b>
            <select v-model="terms.walkoverMs" class="field">
              <option v-for="n in WAITS" :key="n" :value="n * 60_000">{{ t('day.minutes', { n }) }}</option>
            </select>
          </label>
        </div>
        <label class="check">
          <input v-model="terms.excludeOnFault" type="checkbox" />{{ t('day.form.exclusion') }}
        </label>
        <component :is="ui.options" v-if="ui.options" v-model="terms.options" :seats="[]" />
        <section v-if="ui.dialect" class="dialect">
          <component :is="ui.dialect.form" v-model="terms.dialect" />
          <small class="soft">{{ t(isFixed ? 'day.form.fixed' : 'day.rules.freeDialect') }}</small>
        </section>
        <VenueFields v-model="venue" />
      </div>
      <div class="line actions">
        <button type="button" class="button quiet" data-test="back" @click="app.showForm(null)">
          <ArrowLeft aria-hidden="true" />{{ t('back') }}
        </button>
        <span class="soft">{{ t('day.form.goOn') }}</span>
        <button type="submit" class="button primary large" :aria-disabled="groups.length === 0">
          <ListOrdered aria-hidden="true" />{{ t('day.form.plan') }}
        </button>
      </div>
    </form>
  </main>
</template>

<style scoped>
.day-form {
  display: grid;
  place-content: center;
  height: 100%;
  background: radial-gradient(60rem 40rem at 50% 44%, var(--glow), var(--table));
}

form {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 2fr) minmax(0, 3fr);
  gap: var(--s3) var(--s5);
  width: 78rem;
  height: 43rem;
  padding: 1.5rem var(--s5);
  box-shadow: var(--shadow);
}

h1,
.actions {
  grid-column: span 2;
}

h1 {
  font-size: calc(1.9 * var(--type));
}

.terms {
  display: grid;
  gap: var(--s3);
  align-content: start;
  overflow-y: auto;
}

.fields {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--s2) var(--s3);

  label {
    display: grid;
    gap: 0.15rem;
  }
}

.check {
  display: flex;
  gap: var(--s2);
  align-items: center;
}

.dialect {
  display: grid;
  gap: var(--s1);
}
</style>
