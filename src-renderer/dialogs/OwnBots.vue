<script setup lang="ts">
import { Check, FlaskConical, Plus, Trash2, TriangleAlert } from '@lucide/vue';
import { reactive, ref, shallowRef } from 'vue';
import type { BotTrial } from '@shared/ipc';
import { MAX_NAME_LENGTH, shorten } from '@shared/names';
import type { OwnBot } from '@shared/settings';
import BotTrace from '../components/BotTrace.vue';
import IconButton from '../components/IconButton.vue';
import { t } from '../i18n';
import { useApp } from '../stores/app';

const app = useApp();
const draft = reactive({ name: '', command: '' });
const tested = ref<string | null>(null);
/** Null while the test runs. */
const trials = shallowRef<BotTrial[] | null>(null);

async function test({ name, command }: OwnBot) {
  tested.value = name;
  trials.value = null;
  const answer = await app.call('testBot', { command });
  if (tested.value === name) trials.value = answer ?? [];
}

async function add() {
  const bot = { ...draft };
  if ((await app.call('addBot', bot)) === undefined) return;
  Object.assign(draft, { name: '', command: '' });
  await test(bot);
}
</script>

<template>
  <section>
    <h3>{{ t('ownBots.title') }}</h3>
    <p class="soft">{{ t('ownBots.about') }}</p>
    <div v-for="bot in app.settings.bots" :key="bot.name" class="bot">
      <b class="clip">{{ bot.name }}</b>
      <code class="clip soft" :title="bot.command">{{ bot.command }}</code>
      <span class="buttons">
        <button type="button" class="button" @click="test(bot)">
          <FlaskConical aria-hidden="true" />{{ t('ownBots.test') }}
        </button>
        <IconButton
          :icon="Trash2"
          :label="t('ownBots.remove', { name: shorten(bot.name) })"
          @press="app.call('removeBot', { name: bot.name })"
        />
      </span>
      <div v-if="tested === bot.name" class="trials" role="status">
        <p v-if="!trials" class="soft">{{ t('ownBots.testing') }}</p>
        <template v-for="{ game, ms, problem, trace } in trials" :key="game"
          ><p :class="problem ? 'failed' : 'passed'">
            <component :is="problem ? TriangleAlert : Check" aria-hidden="true" />
            {{ t('ownBots.result', { game: t(`${game}.title`), verdict: problem ?? t('ownBots.passed', { ms }) }) }}
          </p>
          <BotTrace :trace
        /></template>
      </div>
    </div>
    <form class="bot" @submit.prevent="add">
      <input
        v-model.trim="draft.name"
        class="field"
        type="text"
        required
        :maxlength="MAX_NAME_LENGTH"
        :placeholder="t('ownBots.name')"
        :aria-label="t('ownBots.name')"
      />
      <input
        v-model.trim="draft.command"
        class="field"
        type="text"
        required
        :placeholder="t('ownBots.example')"
        :aria-label="t('ownBots.command')"
      />
      <button type="submit" class="button"><Plus aria-hidden="true" />{{ t('ownBots.add') }}</button>
    </form>
  </section>
</template>

<style scoped>
section {
  display: grid;
  gap: var(--s3);
  margin-top: var(--s4);
  padding-top: var(--s4);
  border-top: 0.07rem solid var(--edge);
}

.bot {
  display: grid;
  grid-template-columns: 9rem minmax(0, 1fr) 8.6rem;
  gap: var(--s1) var(--s2);
  align-items: center;
}

.buttons {
  display: flex;
  justify-content: space-between;
}

code {
  font-family: inherit;
}

.trials {
  grid-column: 1 / -1;
  overflow-wrap: anywhere;
  user-select: text;

  .lucide {
    vertical-align: -0.2em;
  }
}

.passed {
  color: var(--good);
}

.failed {
  color: var(--warn);
}
</style>
