<script setup lang="ts">
// The ideas that cost a player most, each with its worst example and the way to practise it.
import { Eye, MoveRight, Puzzle, TrendingDown, TrendingUp } from '@lucide/vue';
import type { GameId } from '@shared/game';
import { FEWEST_FOR_HABITS, ideaWords, type Habit, type Habits } from '@shared/habits';
import { themeOn } from '@shared/learning';
import { localized, numberText, t } from '../i18n';
import { usePuzzleMaker } from '../learning/puzzle-maker';
import { seatNames } from '../learning/start';
import { useApp } from '../stores/app';
import { openToStudy } from './players';

const TRENDS = { falling: TrendingDown, steady: MoveRight, rising: TrendingUp };

const { name, game } = defineProps<{ habits: Habits; name: string; game: GameId }>();
const app = useApp();
const { making, make, cancel } = usePuzzleMaker();

const amountText = (size: number) =>
  t('study.lead.about', { amount: t(`${game}.amount`, { n: size, amount: numberText(size, 1) }) });

const practise = ({ idea }: Habit) =>
  make({ game, theme: themeOn(idea), level: 'medium', names: seatNames(name) }, idea);
</script>

<template>
  <section class="habits panel" data-test="habits">
    <div class="line">
      <p v-if="habits.games === 0" class="soft">{{ t('coach.habits.none') }}</p>
      <p v-else class="soft">
        {{ t('coach.habits.over', { n: habits.games }) }}
        <b v-if="!habits.isEnough">{{ t('coach.habits.tooFew', { least: FEWEST_FOR_HABITS }) }}</b>
        <template v-else-if="habits.habits.length === 0">{{ t('study.review.flawless') }}</template>
      </p>
      <label>
        <input
          type="checkbox"
          data-test="background-reviews"
          :checked="app.settings.reviewsInBackground"
          @change="app.prefer({ reviewsInBackground: !app.settings.reviewsInBackground })"
        />{{ t('coach.background') }}
      </label>
    </div>
    <ol tabindex="0" :aria-label="t('coach.habits.title')">
      <li v-for="habit in habits.habits" :key="habit.idea" :data-idea="habit.idea">
        <div class="cost">
          <h3>{{ localized(ideaWords(game, habit.idea, 'name')) }}</h3>
          <i :style="{ width: `${(100 * habit.cost) / (habits.habits[0].cost || 1)}%` }" />
        </div>
        <div>
          <b>{{ t('coach.habits.figures', { cost: amountText(habit.cost), n: habit.games, games: habits.games }) }}</b>
          <span v-if="habit.trend" class="trend" :class="habit.trend">
            <component :is="TRENDS[habit.trend]" aria-hidden="true" />{{ t(`coach.habits.trend.${habit.trend}`) }}
          </span>
          <p class="soft">{{ localized(ideaWords(game, habit.idea, 'advice')) }}</p>
        </div>
        <button type="button" class="button" data-test="worst" @click="openToStudy(habit.worst.id, habit.worst.index)">
          <Eye aria-hidden="true" />{{ t('coach.habits.worst') }}
        </button>
        <button
          type="button"
          class="button"
          data-test="practise"
          @click="making === habit.idea ? cancel() : practise(habit)"
        >
          <Puzzle aria-hidden="true" />{{ t(making === habit.idea ? 'cancel' : 'coach.habits.practise') }}
        </button>
      </li>
    </ol>
    <p v-if="making" class="soft" role="status">{{ t('learning.puzzles.making') }}</p>
  </section>
</template>

<style scoped>
.habits {
  display: flex;
  flex-direction: column;
  gap: var(--s3);
  min-height: 0;
  padding: var(--s3) var(--s4);
}

label {
  display: flex;
  flex: none;
  gap: var(--s2);
  align-items: center;

  input {
    accent-color: var(--gold);
  }
}

ol {
  display: grid;
  grid-template-columns: 11rem minmax(0, 1fr) auto auto;
  gap: var(--s2) var(--s3);
  align-content: start;
  overflow-y: auto;
}

li {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
  padding: var(--s2) var(--s3);
  border-radius: var(--s2);
  background: var(--well);
  line-height: 1.3;
}

h3 {
  font-size: calc(1.15 * var(--type));
}

i {
  display: block;
  min-width: 0.4rem;
  height: 0.4rem;
  margin-top: var(--s1);
  border-radius: 0.2rem;
  background: var(--gold);
}

.trend {
  display: inline-flex;
  gap: var(--s1);
  align-items: center;
  margin-left: var(--s2);
  vertical-align: bottom;

  &.falling {
    color: var(--good);
  }

  &.rising {
    color: var(--warn);
  }
}
</style>
