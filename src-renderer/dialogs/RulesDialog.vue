<script setup lang="ts">
import { ref } from 'vue';
import ChoiceBar from '../components/ChoiceBar.vue';
import KeyList from '../components/KeyList.vue';
import ModalDialog from '../components/ModalDialog.vue';
import { GAME_UIS } from '../games/lookup';
import { t } from '../i18n';
import { useApp } from '../stores/app';

const app = useApp();
const games = app.environment.games.map(({ id }) => id);
const game = ref(app.game?.table.game ?? games[0]);
</script>

<template>
  <ModalDialog :title="t('rulesOf', { game: t(`${game}.title`) })" width="56rem">
    <template #head>
      <ChoiceBar
        v-if="games.length > 1"
        v-model="game"
        :label="t('setup.game')"
        :choices="games"
        :name-of="(id) => t(`${id}.title`)"
      />
    </template>
    <div class="prose">
      <component :is="GAME_UIS[game].rules" />
      <h3>{{ t('keys.title') }}</h3>
      <KeyList path="keys.list" />
    </div>
  </ModalDialog>
</template>
