import { createPinia } from 'pinia';
import { createApp } from 'vue';
import App from './App.vue';
import { isDevice } from './device/kind';
import { watchForFaults } from './faults';
import { useApp } from './stores/app';
import './styles/fonts.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';

async function start() {
  const root = isDevice ? (await import('./device')).prepareDevice() : App;
  const app = createApp(root).use(createPinia());
  if (!isDevice) watchForFaults(app);
  await useApp().boot();
  app.mount('#app');
}

void start();
