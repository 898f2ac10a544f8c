<script setup lang="ts">
import { EDITIONS, LANGUAGES } from '@shared/language';
import { SPEEDS } from '@shared/pace';
import { TEXT_SIZES, THEMES } from '@shared/settings';
import ChoiceBar from '../components/ChoiceBar.vue';
import ModalDialog from '../components/ModalDialog.vue';
import { t } from '../i18n';
import { playSound } from '../sound';
import { useApp } from '../stores/app';
import OwnBots from './OwnBots.vue';

const app = useApp();

function setVolume({ target }: Event) {
  const volume = (target as HTMLInputElement).valueAsNumber;
  void app.prefer({ volume });
  playSound('gain', volume);
}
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
      <b>{{ t('settings.theme') }}</b>
      <ChoiceBar
        :model-value="app.settings.theme"
        :label="t('settings.theme')"
        :choices="THEMES"
        :name-of="(theme) => t(`settings.${theme}`)"
        @update:model-value="app.prefer({ theme: $event })"
      />
      <b>{{ t('settings.textSize') }}</b>
      <ChoiceBar
        :model-value="app.settings.textSize"
        :label="t('settings.textSize')"
        :choices="TEXT_SIZES"
        :name-of="(size) => t(`settings.sizes.${size}`)"
        @update:model-value="app.prefer({ textSize: $event })"
      />
      <b>{{ t('settings.sound') }}</b>
      <div class="line">
        <input
          type="range"
          min="0"
          max="100"
          step="10"
          :value="app.settings.volume"
          :disabled="!app.settings.sound"
          :aria-label="t('settings.volume')"
          @change="setVolume"
        />
        <ChoiceBar
          :model-value="app.settings.sound"
          :label="t('settings.sound')"
          :choices="[false, true]"
          :name-of="(isOn) => t(isOn ? 'on' : 'off')"
          @update:model-value="app.prefer({ sound: $event })"
        />
      </div>
      <b>{{ t('bots.speed') }}</b>
      <ChoiceBar
        :model-value="app.settings.speed"
        :label="t('bots.speed')"
        :choices="SPEEDS"
        :name-of="(speed) => t(`speed.${speed}`)"
        @update:model-value="app.prefer({ speed: $event })"
      />
      <b>{{ t('coach.background') }}</b>
      <ChoiceBar
        :model-value="app.settings.reviewsInBackground"
        :label="t('coach.background')"
        :choices="[false, true]"
        :name-of="(isOn) => t(isOn ? 'on' : 'off')"
        @update:model-value="app.prefer({ reviewsInBackground: $event })"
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

input {
  width: 10rem;
  accent-color: var(--gold);
}
</style>
