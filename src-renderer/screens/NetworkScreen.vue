<script setup lang="ts">
import { t } from '../i18n';
import { useApp } from '../stores/app';
import ConnectForm from './network/ConnectForm.vue';
import LobbyPanel from './network/LobbyPanel.vue';

const app = useApp();
</script>

<template>
  <main class="network">
    <div class="panel">
      <h1 class="clip">{{ app.lobby ? t('network.roomTitle', { room: app.lobby.plan.room }) : t('network.title') }}</h1>
      <LobbyPanel v-if="app.lobby" :lobby="app.lobby" />
      <ConnectForm v-else />
    </div>
  </main>
</template>

<style scoped>
.network {
  display: grid;
  place-content: center;
  height: 100%;
  background: radial-gradient(60rem 40rem at 50% 44%, var(--glow), var(--table));
}

.panel {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: var(--s4);
  width: 56rem;
  height: 41rem;
  padding: 1.5rem var(--s5);
  box-shadow: var(--shadow);
}

h1 {
  font-size: calc(1.9 * var(--type));
}
</style>
