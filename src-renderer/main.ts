import { createPinia } from 'pinia';
import { createApp } from 'vue';
import App from './App.vue';
import { watchForFaults } from './faults';
import { useApp } from './stores/app';
import './styles/fonts.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';

const app = createApp(App).use(createPinia());
watchForFaults(app);
void useApp()
  .boot()
  .then(() => app.mount('#app'));
