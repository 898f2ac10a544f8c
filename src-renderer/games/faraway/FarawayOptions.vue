<script setup lang="ts">
import type { Faraway } from '@shared/games/faraway/types';
import ChoiceBar from '../../components/ChoiceBar.vue';
import { t } from '../../i18n';

defineProps<{ players: number }>();
const options = defineModel<Faraway['options']>({ required: true });
</script>

<template>
  <div class="line">
    <div>
      <b>{{ t('faraway.options.variant') }}</b>
      <p class="soft">{{ t(options.advanced ? 'faraway.options.advancedHint' : 'faraway.options.baseHint') }}</p>
    </div>
    <ChoiceBar
      :model-value="options.advanced"
      :label="t('faraway.options.variant')"
      :choices="[false, true]"
      :name-of="(advanced) => t(advanced ? 'faraway.options.advanced' : 'faraway.options.base')"
      @update:model-value="options = { ...options, advanced: $event }"
    />
  </div>
</template>
