<script setup lang="ts">
import { watch } from 'vue';
import { ROUNDS } from '@shared/games/faraway/cards';
import { PUZZLE_ROUNDS } from '@shared/games/faraway/puzzles';
import { PUZZLE_LEVELS } from '@shared/learning';
import ModalDialog from '../../../components/ModalDialog.vue';
import { t } from '../../../i18n';
import { useApp } from '../../../stores/app';
import { usePuzzleMaker } from './puzzle-maker';

const emit = defineEmits<{ close: [] }>();
const app = useApp();
const { making, make, cancel } = usePuzzleMaker();
watch(
  () => app.game?.id,
  () => emit('close'),
);
</script>

<template>
  <ModalDialog :title="t('faraway.learning.puzzles.title')" width="44rem" @close="emit('close')">
    <p>{{ t('faraway.learning.puzzles.about') }}</p>
    <div class="levels">
      <button
        v-for="level in PUZZLE_LEVELS"
        :key="level"
        type="button"
        class="level"
        :data-level="level"
        :aria-pressed="making === level"
        @click="make(level)"
      >
        <span class="row" aria-hidden="true">
          <span v-for="round in ROUNDS" :key="round" :class="{ laid: round <= PUZZLE_ROUNDS[level] }" />
        </span>
        <b>{{ t(`faraway.learning.puzzles.${level}`) }}</b>
        <span class="soft">{{ t('faraway.learning.puzzles.left', { n: ROUNDS - PUZZLE_ROUNDS[level] }) }}</span>
      </button>
    </div>
    <div class="line foot">
      <p class="soft" role="status">{{ t(`faraway.learning.puzzles.${making ? 'making' : 'fresh'}`) }}</p>
      <button v-if="making" type="button" class="button" data-test="cancel-puzzle" @click="cancel">
        {{ t('cancel') }}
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

  b {
    font: 600 calc(1.4 * var(--type))/1.2 var(--display);
  }
}

.row {
  display: flex;
  gap: 0.2rem;
  margin-bottom: var(--s2);

  > * {
    width: 1.05rem;
    height: 1.05rem;
    border: 0.1rem solid var(--gold);
    border-radius: 0.2rem;
  }

  .laid {
    border: 0;
    background: var(--ink-faint);
  }
}

.foot {
  min-height: 2.25rem;
}
</style>
