import { defineAsyncComponent } from 'vue';
import type { GameUi } from '..';
import de from './locales/de';
import en from './locales/en';

export const farawayUi: GameUi = {
  messages: { en, de },
  cover: defineAsyncComponent(() => import('./FarawayCover.vue')),
  options: defineAsyncComponent(() => import('./FarawayOptions.vue')),
  table: defineAsyncComponent(() => import('./FarawayGame.vue')),
  rules: defineAsyncComponent(() => import('./FarawayRules.vue')),
};
