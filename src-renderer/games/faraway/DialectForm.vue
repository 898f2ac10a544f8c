<script setup lang="ts">
import { SWITCHES, type Dialect } from '@shared/games/faraway/dialect';
import ChoiceBar from '../../components/ChoiceBar.vue';
import { t } from '../../i18n';

const dialect = defineModel<Dialect>({ required: true });
</script>

<template>
  <div class="line">
    {{ t('faraway.dialect.refill.label') }}
    <ChoiceBar
      :model-value="dialect.refill"
      :label="t('faraway.dialect.refill.label')"
      :choices="SWITCHES.refill"
      :name-of="(end) => t(`faraway.dialect.refill.${end}`)"
      @update:model-value="dialect = { ...dialect, refill: $event }"
    />
  </div>
  <div class="line">
    {{ t('faraway.dialect.sanctuaries.label') }}
    <ChoiceBar
      :model-value="dialect.sanctuaries"
      :label="t('faraway.dialect.sanctuaries.label')"
      :choices="SWITCHES.sanctuaries"
      :name-of="(which) => t(`faraway.dialect.sanctuaries.${which}`)"
      @update:model-value="dialect = { ...dialect, sanctuaries: $event }"
    />
  </div>
</template>
