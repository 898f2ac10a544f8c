<script setup lang="ts" generic="Move extends AnyMove">
// Round every game on a phone: who must do what, and three pages a swipe apart. The first is its owner's.
import { Settings } from '@lucide/vue';
import { computed, provide, ref, useTemplateRef, watch } from 'vue';
import type { AnyMove } from '@shared/game';
import SeatMark from '../components/SeatMark.vue';
import type { LogLine } from '../components/GameLog.vue';
import IconButton from '../components/IconButton.vue';
import PeopleClock from '../components/PeopleClock.vue';
import { useStatus, type Showing } from '../composables/status';
import { useTable } from '../composables/table';
import { t } from '../i18n';
import { useApp } from '../stores/app';
import HintButton from '../study/HintButton.vue';
import HintPanel from '../study/HintPanel.vue';
import { MOVE_WORDS } from '../study/words';

const PAGES = ['own', 'table', 'log'] as const;

const { prompt, moveText, showing, lines } = defineProps<{
  prompt: string;
  moveText: (move: Move) => string;
  showing?: Showing;
  lines: LogLine[];
}>();
const emit = defineEmits<{ turned: [] }>();
provide(MOVE_WORDS, { moveText });

const app = useApp();
const { table, acting, sole, nameOf } = useTable();
const { status } = useStatus(
  () => prompt,
  () => showing,
);
const isOwnTurn = computed(() => acting.value !== null && !showing);
const newestFirst = computed(() => lines.toReversed());

const pager = useTemplateRef('pager');
const page = ref(0);
const turnTo = (index: number) => pager.value?.scrollTo({ left: index * pager.value.clientWidth });
const noteScroll = () => pager.value && (page.value = Math.round(pager.value.scrollLeft / pager.value.clientWidth));
watch(page, () => emit('turned'));
watch([isOwnTurn, () => table.value.activity === 'finished'], (now) => {
  if (!now.includes(true)) return;
  turnTo(0);
  pager.value?.firstElementChild?.scrollTo({ top: 0 });
});
</script>

<template>
  <div class="phone" :data-cursor="table.cursor" :data-activity="table.activity">
    <header :class="{ calling: isOwnTurn }">
      <h1 aria-live="polite">{{ status }}</h1>
      <PeopleClock v-if="table.clock" :clock="table.clock" />
      <HintButton v-if="table.hasAids && isOwnTurn" />
      <IconButton :icon="Settings" :label="t('settings.title')" data-test="settings" @press="app.dialog = 'settings'" />
    </header>
    <main :aria-busy="Boolean(showing)">
      <div ref="pager" class="pager" @scroll.passive="noteScroll">
        <section v-for="(name, i) in PAGES" :key="name" class="page" :data-page="name" :inert="i !== page" tabindex="0">
          <HintPanel v-if="name === 'own'" class="hint" />
          <slot v-if="name !== 'log'" :name />
          <div v-else role="log" :aria-label="t('table.log')">
            <p
              v-for="({ text, seat, heading }, n) in newestFirst"
              :key="lines.length - n"
              :class="{ caption: heading }"
            >
              <SeatMark v-if="seat !== undefined" :seat /> {{ text }}
            </p>
          </div>
        </section>
      </div>
      <slot name="dock" :is-own-page="page === 0" />
    </main>
    <nav>
      <button
        v-for="(name, i) in PAGES"
        :key="name"
        type="button"
        class="clip"
        :data-test="`page-${name}`"
        :aria-current="i === page ? 'page' : undefined"
        @click="turnTo(i)"
      >
        {{ name === 'own' ? nameOf(sole ?? 0) : t(name === 'log' ? 'table.log' : 'device.others') }}
      </button>
    </nav>
  </div>
</template>

<style scoped>
.phone {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
}

header {
  display: flex;
  align-items: center;
  min-height: 3.4rem;
  padding: 0 var(--s1) 0 var(--s3);
  border-bottom: 0.07rem solid var(--edge);
}

.calling {
  background: var(--paper-mark);
  color: var(--paper-ink);
  color-scheme: light;
}

h1 {
  flex: 1;
  font-size: calc(0.95 * var(--type));
  line-height: 1.12;
  overflow-wrap: anywhere;
}

main {
  display: flex;
  flex-direction: column;
}

.pager {
  display: flex;
  flex: 1;
  min-height: 0;
  overflow: auto hidden;
  overscroll-behavior: contain;
  scroll-snap-type: x mandatory;
  scrollbar-width: none;
}

/* On a wide screen, its content keeps to the middle. */
.page {
  position: relative;
  display: grid;
  flex: 0 0 100%;
  grid-auto-rows: max-content;
  grid-template-columns: minmax(0, 26rem);
  gap: var(--s2);
  place-content: start center;
  padding-block: var(--s2);
  overflow: hidden auto;
  outline: 0;
  scroll-snap-align: start;
  scroll-snap-stop: always;
  scrollbar-width: none;

  > * {
    container-type: inline-size;
  }
}

.hint,
[role='log'] {
  margin-inline: var(--s2);
}

[role='log'] p {
  margin: 0.2rem 0;
  overflow-wrap: anywhere;
}

nav {
  display: flex;
  border-top: 0.07rem solid var(--edge);
  background: var(--panel);

  button {
    flex: 1;
    padding: 0 var(--s1);
    outline-offset: -0.2rem;
    color: var(--ink-soft);
    font-weight: 600;
  }

  [aria-current] {
    box-shadow: inset 0 0.2rem var(--gold);
    color: var(--gold);
  }
}
</style>
