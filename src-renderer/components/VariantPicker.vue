<script setup lang="ts">
// A game's optional rules: its presets, and below them a switch for each rule.
import { computed } from 'vue';
import type { GameUi } from '../games/game-ui';
import { t } from '../i18n';
import ChoiceBar from './ChoiceBar.vue';

const { ui } = defineProps<{ ui: Pick<GameUi, 'variants' | 'presets'> }>();
const chosen = defineModel<string[]>({ required: true });

const preset = computed(() =>
  ui.presets.find(({ variants }) => String(variants.toSorted()) === String(chosen.value.toSorted())),
);
const choose = (wanted?: string) => (chosen.value = ui.presets.find(({ name }) => name === wanted)?.variants ?? []);
</script>

<template>
  <div v-if="ui.variants.length > 0" class="variants">
    <ChoiceBar
      :model-value="preset?.name ?? ('' as never)"
      :label="t('setup.rules')"
      :choices="ui.presets.map(({ name }) => name)"
      :name-of="(name) => t(`setup.presets.${name}`)"
      @update:model-value="choose"
    />
    <p>{{ t(preset?.hint ?? 'setup.ownRules') }}</p>
    <label v-for="{ name, title, hint } in ui.variants" :key="name">
      <input v-model="chosen" type="checkbox" :value="name" />
      <b>{{ t(title) }}</b>
      <span class="soft">{{ t(hint) }}</span>
    </label>
  </div>
</template>

<style scoped>
.variants {
  display: grid;
  gap: var(--s1);
  align-content: start;
  text-align: left;

  > :first-child {
    justify-self: start;
  }
}

p {
  margin-block: var(--s1);
}

label {
  display: grid;
  grid-template-columns: auto 1fr;
  column-gap: var(--s2);
  align-items: center;
  line-height: 1.15;
  cursor: pointer;
}

input {
  grid-row: span 2;
  width: 1.2rem;
  height: 1.2rem;
  margin: 0;
  accent-color: var(--gold);
}

span {
  font-size: calc(0.9 * var(--type));
}
</style>
