<script setup lang="ts">
import { Calculator, ChevronDown, Play, Sparkles } from '@lucide/vue';
import type { GameId } from '@shared/game';
import { OUTCOMES, type HistoryFilter, type HistoryLine, type Profile } from '@shared/players';
import { vRoving } from '../composables/roving';
import { variantNames } from '../games/variant-names';
import { listOf, momentText, t } from '../i18n';
import { useApp } from '../stores/app';
import { percent } from '../study/words';
import { openToStudy, opponentText, skillText } from './players';

defineProps<{ profile: Profile; game: GameId }>();
defineEmits<{ more: [] }>();
const filter = defineModel<HistoryFilter>({ required: true });

const app = useApp();

const open = ({ id }: HistoryLine, study: 'replay' | 'review') => openToStudy(id, study);

function resultText({ outcome, place, opponents, cutBy }: HistoryLine): string {
  if (cutBy && outcome !== 'stopped') return t(`players.${cutBy === 'time' ? 'onTime' : 'byResignation'}.${outcome}`);
  return outcome === 'lost' && place && opponents.length > 1
    ? t('players.place', { n: place })
    : t(`players.outcomes.${outcome}`);
}

const unratedText = ({ unrated }: HistoryLine) =>
  t('players.notRated', { reasons: listOf(unrated.map((reason) => t(`players.unrated.${reason}`))) });
</script>

<template>
  <section class="games panel">
    <div class="filters">
      <h3 class="caption">{{ t('players.history') }}</h3>
      <select v-model="filter.opponent" class="field" :aria-label="t('players.filter.opponent')">
        <option :value="null">{{ t('players.filter.anyOpponent') }}</option>
        <option v-for="one in profile.opponents" :key="one.key" :value="one.key">{{ opponentText(one) }}</option>
      </select>
      <select v-model="filter.outcome" class="field" :aria-label="t('players.columns.result')">
        <option :value="null">{{ t('players.filter.anyOutcome') }}</option>
        <option v-for="outcome in OUTCOMES" :key="outcome" :value="outcome">
          {{ t(`players.outcomes.${outcome}`) }}
        </option>
      </select>
      <select v-model="filter.isRated" class="field" :aria-label="t('players.rating')">
        <option :value="null">{{ t('players.filter.anyRating') }}</option>
        <option :value="true">{{ t('players.filter.rated') }}</option>
        <option :value="false">{{ t('players.filter.unrated') }}</option>
      </select>
    </div>
    <div v-roving class="rows">
      <table v-if="profile.history.length > 0">
        <thead>
          <tr class="soft">
            <th class="date">{{ t('players.columns.date') }}</th>
            <th>{{ t('players.columns.against') }}</th>
            <th class="result">{{ t('players.columns.result') }}</th>
            <th class="number">{{ t(`${game}.scores.name`) }}</th>
            <th class="number wide" :title="t('coach.aboutAccuracy')">{{ t('coach.accuracy') }}</th>
            <th class="rating">{{ t('players.rating') }}</th>
            <th class="open">
              <span class="spoken">{{ t('players.columns.open') }}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="line in profile.history" :key="line.id" data-test="history-line">
            <td class="soft">{{ momentText(line.playedAt) }}</td>
            <td class="clip" :title="listOf(line.opponents.map(opponentText))">
              {{ listOf(line.opponents.map(opponentText)) }}
              <small class="soft">{{ variantNames(game, line.variants) }}</small>
            </td>
            <td :class="line.outcome">{{ resultText(line) }}</td>
            <td class="number">{{ line.score ?? '–' }}</td>
            <td class="number">{{ line.accuracy === null ? '–' : percent(line.accuracy) }}</td>
            <td v-if="line.skill">{{ skillText(line.skill) }}</td>
            <td v-else class="clip soft" :title="unratedText(line)">{{ unratedText(line) }}</td>
            <td v-if="line.unrated.includes('cards')" class="open">
              <button
                type="button"
                class="button quiet"
                data-rove
                data-test="pad"
                @click="app.pad = { game, id: line.id }"
              >
                <Calculator aria-hidden="true" />{{ t('pad.open') }}
              </button>
            </td>
            <td v-else class="open">
              <button type="button" class="button quiet" data-rove data-test="replay" @click="open(line, 'replay')">
                <Play aria-hidden="true" />{{ t('players.replay') }}
              </button>
              <button type="button" class="button quiet" data-rove data-test="review" @click="open(line, 'review')">
                <Sparkles aria-hidden="true" />{{ t('players.review') }}
              </button>
            </td>
          </tr>
        </tbody>
      </table>
      <p v-else class="soft">{{ t('players.noGames') }}</p>
      <button v-if="profile.games > profile.history.length" type="button" class="button quiet" @click="$emit('more')">
        <ChevronDown aria-hidden="true" />{{ t('start.older', { n: profile.games - profile.history.length }) }}
      </button>
    </div>
  </section>
</template>

<style scoped>
.games {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: var(--s1);
  padding: var(--s2) var(--s3) var(--s2) var(--s4);
}

.filters {
  display: flex;
  gap: var(--s2);
  align-items: center;

  h3 {
    flex: 1;
  }

  select {
    max-width: 14rem;
    height: 2.1rem;
  }
}

.rows {
  position: relative;
  overflow-y: auto;
}

table {
  width: 100%;
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;
  table-layout: fixed;
}

th,
td {
  padding: 0 var(--s3) 0 0;
  text-align: left;
  white-space: nowrap;
}

th {
  position: sticky;
  top: 0;
  background: var(--panel);
}

td {
  border-top: 0.07rem solid color-mix(in srgb, var(--edge) 60%, transparent);
}

.date {
  width: 9.8em;
}

.result {
  width: 6.6em;
}

.number {
  width: 5.2em;
  padding-right: var(--s4);
  text-align: right;
}

.rating {
  width: 22%;
}

.open {
  width: 15em;
  padding: 0 var(--s1) 0 0;
  text-align: right;

  .button {
    gap: var(--s1);
    min-height: 2rem;
    padding: 0 var(--s2);
  }
}

.won {
  color: var(--good);
  font-weight: 600;
}

th.number.wide {
  width: 6.2rem;
}
</style>
