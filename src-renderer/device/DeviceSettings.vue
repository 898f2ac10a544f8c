<script setup lang="ts">
// A device's own preferences. The host's are not touched.
import { BookOpen, Calculator } from '@lucide/vue';
import { EDITIONS, LANGUAGES } from '@shared/language';
import ChoiceBar from '../components/ChoiceBar.vue';
import ModalDialog from '../components/ModalDialog.vue';
import { GAMES_WITH_PAD } from '../games/lookup';
import { language, t } from '../i18n';
import { useApp } from '../stores/app';

const app = useApp();
</script>

<template>
  <ModalDialog :title="t('settings.title')" width="26rem">
    <div class="settings">
      <b>{{ t('settings.language') }}</b>
      <ChoiceBar
        :model-value="language()"
        :label="t('settings.language')"
        :choices="LANGUAGES"
        :name-of="(one) => EDITIONS[one].name"
        @update:model-value="app.prefer({ language: $event })"
      />
      <b>{{ t('settings.theme') }}</b>
      <ChoiceBar
        :model-value="app.settings.theme"
        :label="t('settings.theme')"
        :choices="['system', 'light', 'dark'] as const"
        :name-of="(theme) => t(`settings.${theme}`)"
        @update:model-value="app.prefer({ theme: $event })"
      />
      <b>{{ t('settings.sound') }}</b>
      <ChoiceBar
        :model-value="app.settings.sound"
        :label="t('settings.sound')"
        :choices="[true, false]"
        :name-of="(isOn) => t(isOn ? 'on' : 'off')"
        @update:model-value="app.prefer({ sound: $event })"
      />
      <button v-if="app.game" type="button" class="button" data-test="rules" @click="app.dialog = 'rules'">
        <BookOpen aria-hidden="true" />{{ t('rules') }}
      </button>
      <button
        v-for="game in app.game ? GAMES_WITH_PAD : []"
        :key="game"
        type="button"
        class="button"
        data-test="pad"
        @click="[app.dialog, app.pad] = [null, { game, id: null }]"
      >
        <Calculator aria-hidden="true" />{{ t('pad.title') }}
      </button>
    </div>
  </ModalDialog>
</template>

<style scoped>
.settings {
  display: grid;
  gap: var(--s2);
}

.button {
  margin-top: var(--s3);
}
</style>
