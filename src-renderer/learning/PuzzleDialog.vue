<script setup lang="ts">
// Something to do in five minutes, in one game.
import { CalendarDays, Puzzle, RotateCcw } from '@lucide/vue';
import { computedAsync } from '@vueuse/core';
import { computed, ref, watch } from 'vue';
import type { GameId } from '@shared/game';
import { DAILY, OWN_MISTAKES, PUZZLE_LEVELS, type PuzzleLevel } from '@shared/learning';
import ChoiceBar from '../components/ChoiceBar.vue';
import ModalDialog from '../components/ModalDialog.vue';
import { dayText, t } from '../i18n';
import NameField from '../players/NameField.vue';
import { usePlayers } from '../players/players';
import { useApp } from '../stores/app';
import { usePuzzleMaker } from './puzzle-maker';
import { seatNames } from './start';
import { wordsOf, type Themes } from './themes';

const { game, themes } = defineProps<{ game: GameId; themes: Themes }>();
const emit = defineEmits<{ close: [] }>();
const app = useApp();
const { making, make, makeDaily, cancel } = usePuzzleMaker();
watch(
  () => app.game?.id,
  () => emit('close'),
);

const hasDaily = app.environment.games.some((offer) => offer.id === game && offer.hasDaily);
const tabs = [...Object.keys(themes), OWN_MISTAKES, ...(hasDaily ? [DAILY] : [])];
const tab = ref(tabs[0]);

const { players } = usePlayers();
const typed = ref<string | null>(null);
const person = computed({
  get: () => typed.value ?? players.value?.[0]?.name ?? t('learning.person'),
  set: (name) => (typed.value = name),
});
const names = computed(() => seatNames(person.value));
const practice = computedAsync(() => app.call('practice', { game, name: names.value.person }));
const count = computed(() => practice.value?.themes[tab.value] ?? { solved: 0, failed: 0 });
const mistakes = computed(() => practice.value?.mistakes ?? 0);

const start = (level: PuzzleLevel, again = false) => make({ game, theme: tab.value, level, names: names.value, again });

const note = computed(() => {
  if (making.value) return t(making.value === DAILY ? 'learning.today.making' : 'learning.puzzles.making');
  if (count.value.solved + count.value.failed > 0) return t('learning.puzzles.count', count.value);
  return tab.value in themes ? t('learning.puzzles.fresh') : '';
});
</script>

<template>
  <ModalDialog :title="t('learning.puzzles.title', { game: t(`${game}.title`) })" width="50rem" @close="emit('close')">
    <template #head>
      <span class="soft" aria-hidden="true">{{ t('learning.puzzles.who') }}</span>
      <NameField v-model="person" class="who" :label="t('learning.puzzles.who')" :players />
    </template>
    <ChoiceBar
      v-model="tab"
      :label="t('learning.puzzles.theme')"
      :choices="tabs"
      :name-of="(one) => t(one === DAILY ? 'learning.daily' : `${wordsOf(themes, one)}.title`)"
    />
    <p class="about">{{ t(tab === DAILY ? 'learning.today.about' : `${wordsOf(themes, tab)}.about`) }}</p>
    <div class="levels">
      <button
        v-if="tab === DAILY"
        type="button"
        class="level single"
        data-test="start-daily"
        :aria-pressed="making === DAILY"
        @click="makeDaily({ game, names })"
      >
        <span class="pips"><CalendarDays aria-hidden="true" /></span>
        <b>{{ t('learning.today.start') }}</b>
        <span class="soft">{{ dayText(Date.now()) }}</span>
      </button>
      <button
        v-else-if="tab === OWN_MISTAKES"
        type="button"
        class="level single"
        data-test="start-mistake"
        :aria-disabled="mistakes + count.failed === 0"
        @click="start('medium')"
      >
        <span class="pips"><RotateCcw aria-hidden="true" /></span>
        <b>{{ t('learning.mistakes.start') }}</b>
        <span class="soft">
          {{
            mistakes > 0
              ? t('learning.mistakes.waiting', { n: mistakes })
              : t(`learning.mistakes.${count.solved + count.failed > 0 ? 'noNew' : 'none'}`)
          }}
        </span>
      </button>
      <button
        v-for="(level, i) in tab in themes ? PUZZLE_LEVELS : []"
        :key="level"
        type="button"
        class="level"
        :data-level="level"
        :aria-pressed="making === level"
        @click="start(level)"
      >
        <span class="pips"><Puzzle v-for="pip in i + 1" :key="pip" aria-hidden="true" /></span>
        <b>{{ t(`learning.puzzles.${level}`) }}</b>
        <span class="soft">{{ themes[tab].levelText(level) }}</span>
      </button>
    </div>
    <div class="line foot">
      <p class="soft" role="status" data-test="puzzle-note">{{ note }}</p>
      <button v-if="making" type="button" class="button" data-test="cancel-puzzle" @click="cancel">
        {{ t('cancel') }}
      </button>
      <button
        v-else-if="count.failed > 0"
        type="button"
        class="button"
        data-test="again"
        @click="start('medium', true)"
      >
        {{ t('learning.puzzles.again') }}
      </button>
    </div>
  </ModalDialog>
</template>

<style scoped>
.levels {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: var(--s3);
  margin: var(--s4) 0 var(--s3);
}

.level {
  display: grid;
  gap: var(--s1);
  justify-items: center;
  padding: var(--s4) var(--s3);
  border-radius: var(--radius);
  background: var(--panel-high);

  &:hover,
  &[aria-pressed='true'] {
    box-shadow: inset 0 0 0 0.1rem var(--gold);
  }

  &[aria-disabled='true'] :is(b, .pips) {
    color: var(--ink-soft);
  }

  b {
    font: 600 calc(1.4 * var(--type))/1.2 var(--display);
  }
}

p.about {
  min-height: 2.8em;
  margin-top: var(--s3);
}

.single {
  grid-column: 1 / -1;
}

.pips {
  display: flex;
  gap: 0.2rem;
  margin-bottom: var(--s2);
  color: var(--gold);
  font-size: calc(1.3 * var(--type));
}

.who {
  width: 12rem;
}

.foot {
  min-height: 2.25rem;
}
</style>
