<script setup lang="ts">
import { t } from '../i18n';
import ChoiceBar from './ChoiceBar.vue';

const drawn = defineModel<boolean>({ required: true });
</script>

<template>
  <div class="line">
    <b class="title">{{ t('setup.order') }}</b>
    <ChoiceBar
      v-model="drawn"
      :label="t('setup.order')"
      :choices="[false, true]"
      :name-of="(choice) => t(choice ? 'setup.drawn' : 'setup.listed')"
    />
    <slot />
  </div>
</template>

<style scoped>
.title {
  flex: 1;
}
</style>
