<script setup lang="ts">
import { BookOpen, Calculator, FileText, FolderOpen, Globe, Plus, Settings, Trophy, Users } from '@lucide/vue';
import { onMounted, ref } from 'vue';
import icon from '@assets/icon.svg';
import IconButton from '../components/IconButton.vue';
import { GAME_UIS, GAMES_WITH_PAD } from '../games/lookup';
import { t } from '../i18n';
import LearningLinks from '../learning/LearningLinks.vue';
import LessonInvitation from '../learning/LessonInvitation.vue';
import { useApp } from '../stores/app';
import StoredGames from './StoredGames.vue';

const app = useApp();

/** The covers are many files, and would hold up the first frame. */
const hasCovers = ref(false);
onMounted(() => requestAnimationFrame(() => requestAnimationFrame(() => (hasCovers.value = true))));

function setUp(game: string) {
  app.wantedGame = game;
  app.settingUp = true;
}
</script>

<template>
  <main class="start">
    <div class="menu">
      <h1><img :src="icon" alt="" />Spieltisch</h1>
      <div class="actions">
        <button type="button" class="button primary large" data-test="new-game" @click="app.settingUp = true">
          <Plus aria-hidden="true" />{{ t('start.new') }}
        </button>
        <button type="button" class="button large" data-test="network" @click="app.networking = true">
          <Globe aria-hidden="true" />{{ t('network.title') }}
        </button>
        <button type="button" class="button large" data-test="open-file" @click="app.call('openFile', null)">
          <FolderOpen aria-hidden="true" />{{ t('start.open') }}
        </button>
        <button
          v-for="game in GAMES_WITH_PAD"
          :key="game"
          type="button"
          class="button wide"
          data-test="pad"
          @click="app.pad = { game, id: null }"
        >
          <Calculator aria-hidden="true" />{{ t('pad.title') }}
        </button>
      </div>
      <LessonInvitation v-if="app.settings.offerLessons" />
      <StoredGames />
      <div class="more">
        <button type="button" class="button quiet" @click="app.dialog = 'rules'">
          <BookOpen aria-hidden="true" />{{ t('rules') }}
        </button>
        <button type="button" class="button quiet" data-test="manual" @click="app.call('openManual', null)">
          <FileText aria-hidden="true" />{{ t('start.manual') }}
        </button>
        <button type="button" class="button quiet" data-test="players" @click="app.viewingPlayers = true">
          <Users aria-hidden="true" />{{ t('players.title') }}
        </button>
        <button type="button" class="button quiet" data-test="board" @click="app.call('openBoard', null)">
          <Trophy aria-hidden="true" />{{ t('board.open') }}
        </button>
        <IconButton :icon="Settings" :label="t('settings.title')" @press="app.dialog = 'settings'" />
      </div>
    </div>
    <div class="shelf">
      <div v-for="{ id, players } in app.environment.games" :key="id" class="box">
        <button type="button" class="game" :data-game="id" @click="setUp(id)">
          <span class="picture"><component :is="GAME_UIS[id].cover" v-if="hasCovers" /></span>
          <span class="about">
            <b>{{ t(`${id}.title`) }}</b>
            <span class="soft">{{ t(`${id}.tagline`) }}</span>
            <span class="caption">{{ t('start.players', players) }}</span>
          </span>
        </button>
        <LearningLinks class="links" :game="id" />
      </div>
    </div>
  </main>
</template>

<style scoped>
.start {
  display: grid;
  grid-template: minmax(0, 1fr) / 34rem 1fr;
  height: 100%;
  background: radial-gradient(60rem 40rem at 70% 42%, var(--glow), var(--table));
}

.menu {
  display: flex;
  flex-direction: column;
  gap: var(--s4);
  justify-content: center;
  padding: var(--s5) 0 var(--s5) 5rem;
}

h1 {
  display: flex;
  gap: var(--s4);
  align-items: center;
  font-size: calc(3.75 * var(--type));

  img {
    width: 4.5rem;
    height: 4.5rem;
  }
}

.actions {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--s3);

  .primary,
  .wide {
    grid-column: span 2;
  }
}

.more {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  margin-left: calc(-1 * var(--s2));
  color: var(--ink-soft);
}

.more .button {
  padding-inline: var(--s2);
}

.shelf {
  display: grid;
  gap: var(--s4);
  place-content: center;
}

.box {
  position: relative;
}

/* Under the game's words, but outside its button. */
.links {
  position: absolute;
  bottom: var(--s4);
  left: calc(25rem + 2 * var(--s4) - var(--s2));
  right: 0;
  display: flex;
  flex-wrap: wrap;
  color: var(--ink-soft);
}

.links :deep(.button) {
  gap: 0.35rem;
  padding: 0 var(--s2);
}

.game {
  display: grid;
  grid-template-columns: 25rem 19rem;
  gap: var(--s4);
  align-items: center;
  padding: var(--s5) var(--s4);
  border-radius: var(--s4);
  text-align: left;

  &:hover {
    background: color-mix(in srgb, var(--ink) 5%, transparent);
  }
}

.picture {
  display: grid;
  aspect-ratio: 2 / 1;
}

.about {
  display: grid;
  gap: var(--s2);
  /* Room for the links, which take two lines with larger text. */
  padding-bottom: calc(var(--s4) + 16 * (var(--type) - 1rem));
  font-size: calc(1.1 * var(--type));

  b {
    font: 600 calc(2.1 * var(--type))/1.1 var(--display);
  }
}
</style>
