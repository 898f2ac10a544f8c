<script setup lang="ts">
import { SWITCHES } from '@shared/games/faraway/dialect';
import type { PlainKey } from '@shared/message';
import { AUTO, type DialectChoices } from '@shared/network';
import ChoiceBar from '../../components/ChoiceBar.vue';
import { t } from '../../i18n';

const dialect = defineModel<DialectChoices>({ required: true });
const nameOf = (name: string, choice: string) =>
  t(choice === AUTO ? 'faraway.dialect.auto' : (`faraway.dialect.${name}.${choice}` as PlainKey));
</script>

<template>
  <div v-for="(choices, name) in SWITCHES" :key="name" class="line">
    {{ t(`faraway.dialect.${name}.label`) }}
    <ChoiceBar
      :model-value="dialect[name]"
      :label="t(`faraway.dialect.${name}.label`)"
      :choices="[AUTO, ...choices]"
      :name-of="(choice) => nameOf(name, choice)"
      @update:model-value="dialect = { ...dialect, [name]: $event }"
    />
  </div>
</template>
