<script setup lang="ts">
import { ref } from 'vue';
import ChoiceBar from '../components/ChoiceBar.vue';
import KeyList from '../components/KeyList.vue';
import ModalDialog from '../components/ModalDialog.vue';
import { GAME_UIS } from '../games/lookup';
import { t } from '../i18n';
import { useApp } from '../stores/app';
import AdvicePage from './AdvicePage.vue';

const app = useApp();
const games = app.environment.games.map(({ id }) => id);
const game = ref(app.game?.table.game ?? games[0]);
const page = ref<'rules' | 'advice'>('rules');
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
    <ChoiceBar
      v-model="page"
      class="pages"
      :label="t('rules')"
      :choices="['rules', 'advice'] as const"
      :name-of="(one) => t(one === 'rules' ? 'rules' : 'coach.advice')"
    />
    <AdvicePage v-if="page === 'advice'" class="prose" :game />
    <div v-else class="prose">
      <component :is="GAME_UIS[game].rules" />
      <h3>{{ t('keys.title') }}</h3>
      <KeyList path="keys.list" />
    </div>
  </ModalDialog>
</template>

<style scoped>
.pages {
  margin-bottom: var(--s3);
}
</style>
