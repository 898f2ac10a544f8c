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

/** Until they are loaded, a layout searches the system's fonts, which takes longer than all the rest of it. */
const FONTS = ['600 1em Fraunces', '400 1em "Source Sans 3"', '600 1em "Source Sans 3"'];

async function start() {
  const fonts = Promise.allSettled(FONTS.map((font) => document.fonts.load(font)));
  const root = isDevice ? (await import('./device')).prepareDevice() : App;
  const app = createApp(root).use(createPinia());
  if (!isDevice) watchForFaults(app);
  await useApp().boot();
  await fonts;
  app.mount('#app');
}

void start();
