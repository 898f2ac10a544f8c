<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import NoticeList from './components/NoticeList.vue';
import { useTurnGuard } from './composables/presses';
import { GAME_UIS } from './games/lookup';
import SetupScreen from './screens/SetupScreen.vue';
import StartScreen from './screens/StartScreen.vue';
import TableScreen from './screens/TableScreen.vue';
import { useApp } from './stores/app';

const NetworkScreen = defineAsyncComponent(() => import('./screens/NetworkScreen.vue'));
const BoardScreen = defineAsyncComponent(() => import('./screens/board/BoardScreen.vue'));
const DayForm = defineAsyncComponent(() => import('./screens/day/DayForm.vue'));
const DayScreen = defineAsyncComponent(() => import('./screens/day/DayScreen.vue'));
const PadScreen = defineAsyncComponent(() => import('./pad/PadScreen.vue'));
const PlayersScreen = defineAsyncComponent(() => import('./players/PlayersScreen.vue'));
const DIALOGS = {
  rules: defineAsyncComponent(() => import('./dialogs/RulesDialog.vue')),
  settings: defineAsyncComponent(() => import('./dialogs/SettingsDialog.vue')),
  devices: defineAsyncComponent(() => import('./device/host/DevicesDialog.vue')),
  resign: defineAsyncComponent(() => import('./dialogs/ResignDialog.vue')),
  about: defineAsyncComponent(() => import('./dialogs/AboutDialog.vue')),
};

const app = useApp();
useTurnGuard();
const dialog = computed(() => {
  const wanted = app.dialog;
  if (wanted === null || typeof wanted === 'string') return wanted && { is: DIALOGS[wanted], key: wanted };
  return { is: GAME_UIS[wanted.game].extras[wanted.name].dialog, key: `${wanted.game}.${wanted.name}` };
});
</script>

<template>
  <SetupScreen v-if="app.settingUp" />
  <DayForm v-else-if="app.planningDay" />
  <NetworkScreen v-else-if="app.networking || (app.lobby && !app.game)" />
  <TableScreen v-else-if="app.game" :key="app.game.id" :table="app.game.table">
    <component
      :is="GAME_UIS[app.game.table.game][app.game.learning.kind]?.bar"
      v-if="app.game.learning"
      :status="app.game.learning"
    />
  </TableScreen>
  <DayScreen v-else-if="app.board?.day" :board="app.board" :day="app.board.day" />
  <BoardScreen v-else-if="app.board" :board="app.board" />
  <PadScreen v-else-if="app.pad" v-bind="app.pad" />
  <PlayersScreen v-else-if="app.viewingPlayers" />
  <StartScreen v-else />
  <component :is="dialog.is" v-if="dialog" :key="dialog.key" @close="app.dialog = null" />
  <NoticeList />
</template>
