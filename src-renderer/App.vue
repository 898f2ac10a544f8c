<script setup lang="ts">
import { defineAsyncComponent } from 'vue';
import NoticeList from './components/NoticeList.vue';
import SetupScreen from './screens/SetupScreen.vue';
import StartScreen from './screens/StartScreen.vue';
import TableScreen from './screens/TableScreen.vue';
import { useApp } from './stores/app';

const NetworkScreen = defineAsyncComponent(() => import('./screens/NetworkScreen.vue'));
const DIALOGS = {
  rules: defineAsyncComponent(() => import('./dialogs/RulesDialog.vue')),
  settings: defineAsyncComponent(() => import('./dialogs/SettingsDialog.vue')),
  about: defineAsyncComponent(() => import('./dialogs/AboutDialog.vue')),
};

const app = useApp();
</script>

<template>
  <SetupScreen v-if="app.settingUp" />
  <NetworkScreen v-else-if="app.networking || (app.lobby && !app.game)" />
  <TableScreen v-else-if="app.game" :key="app.game.sitting" :table="app.game.table" />
  <StartScreen v-else />
  <component :is="DIALOGS[app.dialog]" v-if="app.dialog" @close="app.dialog = null" />
  <NoticeList />
</template>
