<script setup lang="ts">
// What a browser shows while it has no seat.
import { Languages } from '@lucide/vue';
import { computed, ref } from 'vue';
import icon from '@assets/icon.svg';
import { t } from '../i18n';
import { useApp } from '../stores/app';
import { claimSeat, standing } from './link';

const app = useApp();
const code = ref('');
const note = computed(() => {
  const now = standing.value;
  return now === 'noSeat' || now === 'seated' || now === 'limit' ? '' : t(`device.link.${now}`);
});
const join = () => code.value.trim() && claimSeat({ code: code.value });
</script>

<template>
  <main class="join">
    <img :src="icon" alt="" />
    <h1>{{ t('device.join.title') }}</h1>
    <button v-if="standing === 'otherTab'" type="button" class="button primary large" @click="claimSeat({})">
      {{ t('device.join.here') }}
    </button>
    <form v-else @submit.prevent="join">
      <label for="code" class="soft">{{ t('device.join.how') }}</label>
      <input
        id="code"
        v-model="code"
        class="field"
        type="text"
        maxlength="20"
        autocomplete="off"
        autocapitalize="characters"
        autocorrect="off"
        spellcheck="false"
      />
      <button type="submit" class="button primary large">{{ t('device.join.sit') }}</button>
    </form>
    <p role="status" data-test="standing">{{ note }}</p>
    <button type="button" class="button quiet" @click="app.dialog = 'settings'">
      <Languages aria-hidden="true" />{{ t('settings.language') }}
    </button>
  </main>
</template>

<style scoped>
.join {
  display: grid;
  grid-template-columns: minmax(0, 22rem);
  gap: var(--s3);
  place-content: safe center;
  justify-items: center;
  height: 100%;
  padding: var(--s4);
  overflow-y: auto;
  background: radial-gradient(75% 80% at 50% 45%, var(--glow), var(--table));
  text-align: center;
}

img {
  width: 4.5rem;
}

form {
  display: grid;
  gap: var(--s3);
}

.field {
  height: 3.4rem;
  font: 600 1.7rem var(--text);
  letter-spacing: 0.2em;
  text-align: center;
  text-transform: uppercase;
  user-select: text;
}

p {
  min-height: 4em;
  color: var(--warn);
}
</style>
