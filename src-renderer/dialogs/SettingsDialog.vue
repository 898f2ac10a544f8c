<script setup lang="ts">
import { EDITIONS, LANGUAGES } from '@shared/language';
import { SPEEDS } from '@shared/pace';
import ChoiceBar from '../components/ChoiceBar.vue';
import ModalDialog from '../components/ModalDialog.vue';
import { t } from '../i18n';
import { useApp } from '../stores/app';
import OwnBots from './OwnBots.vue';

const app = useApp();
</script>

<template>
  <ModalDialog :title="t('settings.title')" width="44rem">
    <div class="settings">
      <b>{{ t('settings.language') }}</b>
      <ChoiceBar
        :model-value="app.settings.language"
        :label="t('settings.language')"
        :choices="['system', ...LANGUAGES]"
        :name-of="(language) => (language === 'system' ? t('settings.system') : EDITIONS[language].name)"
        @update:model-value="app.prefer({ language: $event })"
      />
      <b>{{ t('bots.speed') }}</b>
      <ChoiceBar
        :model-value="app.settings.speed"
        :label="t('bots.speed')"
        :choices="SPEEDS"
        :name-of="(speed) => t(`speed.${speed}`)"
        @update:model-value="app.prefer({ speed: $event })"
      />
    </div>
    <OwnBots />
  </ModalDialog>
</template>

<style scoped>
.settings {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: var(--s3);
  align-items: center;

  > :nth-child(even) {
    justify-self: end;
  }
}
</style>
