<script setup lang="ts">
// One player in one game.
import { computedAsync } from '@vueuse/core';
import { computed, ref } from 'vue';
import type { GameId } from '@shared/game';
import type { HistoryFilter, PlayerLine } from '@shared/players';
import { ideaWords } from '@shared/habits';
import { botName } from '../bot-label';
import ChoiceBar from '../components/ChoiceBar.vue';
import { localized, numberText, t } from '../i18n';
import { useApp } from '../stores/app';
import { percent } from '../study/words';
import GameHistory from './GameHistory.vue';
import HabitList from './HabitList.vue';
import OpponentList from './OpponentList.vue';
import { skillText } from './players';
import ProgressChart from './ProgressChart.vue';
import { viewed } from './viewed';

const PAGE = 50;

const { player, game } = defineProps<{ player: PlayerLine; game: GameId }>();
const app = useApp();
const filter = ref<HistoryFilter>({ opponent: null, outcome: null, isRated: null });
const most = ref(PAGE);
const profile = computedAsync(() =>
  app.call('profile', { name: player.name, game, filter: { ...filter.value }, most: most.value }),
);
const practice = computedAsync(() => app.call('practice', { game, name: player.name }));

const figures = computed(() => {
  const { wins = 0, games = 0, scores, habits } = profile.value ?? {};
  const skill = player.skills[game];
  const puzzles = (outcome: 'solved' | 'failed') =>
    Object.values(practice.value?.themes ?? {}).reduce((all, count) => all + count[outcome], 0);
  return [
    {
      name: t('players.rating'),
      value: skill && skillText(skill),
      note: skill ? t('players.nearest', { level: botName(skill.level) }) : t('players.noRating'),
    },
    { name: t('players.wins'), value: t('players.winsOf', { wins, games }) },
    { name: t(`${game}.scores.best`), value: scores && numberText(scores.best) },
    { name: t(`${game}.scores.mean`), value: scores && numberText(scores.mean, 1) },
    { name: t('coach.accuracy'), value: habits?.accuracy ? percent(habits.accuracy) : null },
    {
      name: t('players.puzzles'),
      value: numberText(puzzles('solved')),
      note: puzzles('failed') > 0 ? t('players.toRepeat', { n: puzzles('failed') }) : '',
    },
  ];
});

const costliest = computed(() => {
  const { isEnough, habits = [] } = profile.value?.habits ?? {};
  return isEnough && habits.length > 0 ? localized(ideaWords(game, habits[0].idea, 'name')) : null;
});
</script>

<template>
  <div v-if="profile" class="profile" data-test="profile">
    <dl class="panel">
      <div v-for="{ name, value, note } in figures" :key="name">
        <dt class="caption">{{ name }}</dt>
        <dd><b>{{ value ?? '–' }}</b> <small class="soft">{{ note }}</small></dd>
      </div>
    </dl>
    <div class="parts line">
      <ChoiceBar
        v-model="viewed.part"
        :label="t('players.title')"
        :choices="['games', 'habits'] as const"
        :name-of="(part) => t(part === 'games' ? 'players.history' : 'coach.habits.title')"
      />
      <p v-if="costliest && viewed.part === 'games'" class="soft">
        {{ t('coach.habits.costliest', { idea: costliest }) }}
      </p>
    </div>
    <HabitList v-if="viewed.part === 'habits'" class="habits" :habits="profile.habits" :name="player.name" :game />
    <template v-else>
      <ProgressChart
        :title="t('players.ratingChart')"
        :points="profile.skills"
        :empty="t('players.noRating')"
        :text-of="(value) => numberText(value)"
      />
      <ProgressChart
        :title="t('players.priceChart')"
        :points="profile.prices"
        :empty="t('players.noPrices')"
        :text-of="(value) => t(`${game}.amount`, { n: value, amount: numberText(value, 1) })"
        from-zero
      />
      <OpponentList :opponents="profile.opponents" />
      <GameHistory v-model="filter" class="history" :profile :game @more="most *= 2" />
    </template>
  </div>
</template>

<style scoped>
.profile {
  display: grid;
  flex: 1;
  grid-template: auto auto minmax(0, 4fr) minmax(0, 7fr) / repeat(2, minmax(0, 6fr)) minmax(0, 5fr);
  gap: var(--s3);
  min-height: 0;
}

dl,
.parts,
.history {
  grid-column: 1 / -1;
}

.parts {
  justify-content: start;
  gap: var(--s3);
}

.habits {
  grid-area: 3 / 1 / -1 / -1;
}

dl {
  display: flex;
  gap: var(--s4);
  justify-content: space-between;
  padding: var(--s3) var(--s4);

  b {
    margin-right: var(--s1);
    font: 600 calc(1.6 * var(--type))/1.2 var(--display);
  }

  div:first-child b {
    color: var(--gold);
  }
}
</style>
