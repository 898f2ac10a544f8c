<script setup lang="ts">
import { ArrowLeft, Download, PencilLine, Trash2 } from '@lucide/vue';
import { computed, onMounted, ref, useTemplateRef } from 'vue';
import { isSameName, shorten } from '@shared/names';
import ChoiceBar from '../components/ChoiceBar.vue';
import ConfirmDialog from '../components/ConfirmDialog.vue';
import IconButton from '../components/IconButton.vue';
import { useEscapeFromForm } from '../composables/keys';
import { t } from '../i18n';
import { useApp } from '../stores/app';
import PlayerProfile from './PlayerProfile.vue';
import { usePlayers } from './players';
import RenameDialog from './RenameDialog.vue';
import { viewed } from './viewed';

const app = useApp();
const { players, unread, refresh } = usePlayers();
const games = app.environment.games.map(({ id }) => id);
const player = computed(
  () =>
    players.value?.find(({ name }) => isSameName(name, viewed.name)) ??
    players.value?.find(({ games }) => games > 0) ??
    players.value?.[0],
);
const game = computed({
  get: () => viewed.game ?? player.value?.lastGame ?? games[0],
  set: (id) => (viewed.game = id),
});
const asking = ref<'rename' | 'remove' | null>(null);

async function change(from: string, to: string | null) {
  asking.value = null;
  if ((await app.call('changePlayer', { from, to })) !== undefined) viewed.name = to ?? '';
  await refresh();
}

const back = useTemplateRef('back');
onMounted(() => back.value?.focus());
useEscapeFromForm(() => (app.viewingPlayers = false));
</script>

<template>
  <main class="players" :aria-busy="players === null">
    <nav :aria-label="t('players.title')">
      <button ref="back" type="button" class="button quiet" data-test="back" @click="app.viewingPlayers = false">
        <ArrowLeft aria-hidden="true" />{{ t('back') }}
      </button>
      <h1>{{ t('players.title') }}</h1>
      <div class="list" role="radiogroup" :aria-label="t('players.title')">
        <label v-for="one in players" :key="one.name" data-test="player">
          <input
            type="radio"
            name="player"
            :checked="one === player"
            @change="Object.assign(viewed, { name: one.name, game: null })"
          />
          <b class="clip" dir="auto">{{ shorten(one.name, 60) }}</b>
          <small class="soft">{{ t('players.games', { n: one.games }) }}</small>
        </label>
      </div>
      <p v-if="unread" class="soft" role="status">{{ t('start.unread', { n: unread }) }}</p>
    </nav>
    <section v-if="player" class="page">
      <div class="head">
        <h2 class="clip" dir="auto">{{ shorten(player.name, 60) }}</h2>
        <ChoiceBar v-model="game" :label="t('setup.game')" :choices="games" :name-of="(id) => t(`${id}.title`)" />
        <IconButton
          :icon="PencilLine"
          :label="t('players.rename.button')"
          data-test="rename"
          @press="asking = 'rename'"
        />
        <IconButton
          :icon="Download"
          :label="t('players.export')"
          data-test="export"
          @press="app.call('exportHistory', { name: player.name })"
        />
        <IconButton :icon="Trash2" :label="t('players.remove.button')" data-test="remove" @press="asking = 'remove'" />
      </div>
      <PlayerProfile :key="`${game} ${player.name}`" :player :game />
      <RenameDialog
        v-if="asking === 'rename'"
        :player
        :players="players ?? []"
        @rename="change(player.name, $event)"
        @close="asking = null"
      />
      <ConfirmDialog
        v-if="asking === 'remove'"
        :title="t('players.remove.title')"
        :subject="player.name"
        :detail="t('players.remove.detail')"
        :answer="t('players.remove.button')"
        @confirm="change(player.name, null)"
        @close="asking = null"
      />
    </section>
    <p v-else-if="players" class="empty soft">{{ t('players.empty') }}</p>
  </main>
</template>

<style scoped>
.players {
  display: grid;
  grid-template: minmax(0, 1fr) / 14rem minmax(0, 88rem);
  gap: var(--s4);
  justify-content: center;
  height: 100%;
  padding: var(--s3) var(--s4) var(--s4);
  background: radial-gradient(60rem 40rem at 60% 30%, var(--glow), var(--table));
}

nav,
.page {
  display: flex;
  flex-direction: column;
  gap: var(--s3);
}

nav > .button {
  align-self: start;
}

h1 {
  padding-left: var(--s3);
  font-size: calc(1.5 * var(--type));
}

.list {
  padding: var(--s1);
  overflow-y: auto;
}

label {
  position: relative;
  display: grid;
  padding: var(--s2);
  border-radius: 0.55rem;

  &:hover {
    background: var(--panel);
  }

  &:has(:checked) {
    background: var(--gold-deep);
    box-shadow: inset 0 0 0 0.07rem var(--gold);
  }

  b {
    text-align: left;
  }
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  border-radius: inherit;
  appearance: none;
  cursor: pointer;
}

.head {
  display: flex;
  gap: var(--s2);
  align-items: center;
}

h2 {
  flex: 1;
  font-size: calc(1.9 * var(--type));
  text-align: left;
}

.empty {
  place-self: center;
  max-width: 28rem;
  font-size: calc(1.25 * var(--type));
  text-align: center;
}
</style>
