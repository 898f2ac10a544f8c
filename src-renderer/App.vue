<script setup lang="ts">
import { defineAsyncComponent, type Component } from 'vue';
import NoticeList from './components/NoticeList.vue';
import { GAME_UIS } from './games/game-ui';
import SetupScreen from './screens/SetupScreen.vue';
import StartScreen from './screens/StartScreen.vue';
import TableScreen from './screens/TableScreen.vue';
import { useApp } from './stores/app';

const NetworkScreen = defineAsyncComponent(() => import('./screens/NetworkScreen.vue'));
const extras = Object.values(GAME_UIS).flatMap((ui) => Object.entries(ui.extras ?? {}));
const DIALOGS: Record<string, Component> = {
  ...Object.fromEntries(extras.map(([name, { dialog }]) => [name, dialog])),
  rules: defineAsyncComponent(() => import('./dialogs/RulesDialog.vue')),
  settings: defineAsyncComponent(() => import('./dialogs/SettingsDialog.vue')),
  about: defineAsyncComponent(() => import('./dialogs/AboutDialog.vue')),
};

const app = useApp();
</script>

<template>
  <SetupScreen v-if="app.settingUp" />
  <NetworkScreen v-else-if="app.networking || (app.lobby && !app.game)" />
  <TableScreen v-else-if="app.game" :key="app.game.id" :table="app.game.table">
    <component
      :is="GAME_UIS[app.game.table.game].guides?.[app.game.learning.kind]"
      v-if="app.game.learning"
      :status="app.game.learning"
    />
  </TableScreen>
  <StartScreen v-else />
  <component :is="DIALOGS[app.dialog]" v-if="app.dialog" @close="app.dialog = null" />
  <NoticeList />
</template>
