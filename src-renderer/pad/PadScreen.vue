<script setup lang="ts">
// Scores a game that was played with real cards: first the rows are entered, and then they are played out.
import { ArrowLeft, BookmarkPlus, Calculator, FilePlus, ImageDown, Pencil, Trash2, UserPlus } from '@lucide/vue';
import { computed, nextTick, ref, shallowRef, useTemplateRef } from 'vue';
import type { GameId } from '@shared/game';
import { shorten } from '@shared/names';
import type { PlayerLine } from '@shared/players';
import ConfirmDialog from '../components/ConfirmDialog.vue';
import IconButton from '../components/IconButton.vue';
import SeatMark from '../components/SeatMark.vue';
import { isDevice, isTouch } from '../device/kind';
import type { GameUi } from '../games/game-ui';
import { GAME_UIS } from '../games/lookup';
import { isolated, localized, t } from '../i18n';
import NameField from '../players/NameField.vue';
import { useApp } from '../stores/app';
import { usePad } from './open-pad';

const { game, id } = defineProps<{ game: GameId; id: string | null }>();
const app = useApp();
const ui = GAME_UIS[game].pad as NonNullable<GameUi['pad']>;
const most = app.environment.games.find((offer) => offer.id === game)?.players.max ?? 0;
const { pad, verdict, opened, isEmpty, hasEntries, beginAnew } = usePad(game, id, ui.emptyRow);
const known = shallowRef<PlayerLine[] | null>(null);
if (!isDevice) void app.call('players', null).then((answer) => (known.value = answer?.players ?? null));

/** A pad that was finished before shows its scores at once. */
const showing = ref<'rows' | 'playedOut' | 'scores'>('rows');
void opened.then(async () => {
  if (pad.value?.isKept && verdict.value.scored) showing.value = 'scores';
  await nextTick();
  // On a touch screen, the keyboard would hide the sheet.
  if (!isTouch.value) body.value?.querySelector<HTMLElement>('input:placeholder-shown')?.focus();
});
const scored = computed(() => (showing.value === 'rows' ? null : verdict.value.scored));
const names = computed(
  () => pad.value?.players.map(({ name }, seat) => isolated(shorten(name)) || t('seat.unnamed', { n: seat + 1 })) ?? [],
);
const remarksOn = (seat: number) => verdict.value.remarks.filter((remark) => remark.seat === seat);
const wrongAt = (seat: number) => remarksOn(seat).map(({ place }) => place);
const wordsOn = (seat: number) => new Map(remarksOn(seat).map(({ text, isQuery }) => [localized(text), isQuery]));
const isAsking = ref(false);
/** The row whose removal is being asked about. */
const removing = ref<number | null>(null);
const body = useTemplateRef('body');

function score() {
  if (verdict.value.scored) showing.value = 'playedOut';
  else body.value?.querySelector<HTMLElement>('[aria-invalid=true], input:placeholder-shown:not([list])')?.focus();
}

const toRow = (seat: number) =>
  body.value?.querySelectorAll('.player')[seat].querySelector<HTMLElement>('.who ~ * input')?.focus();

function remove(seat: number) {
  removing.value = null;
  pad.value?.players.splice(seat, 1);
}

function newSheet() {
  [isAsking.value, showing.value] = [false, 'rows'];
  beginAnew();
}

function savePicture() {
  const { x, y, width, height } = body.value?.getBoundingClientRect() ?? new DOMRect();
  void app.call('savePicture', {
    x: Math.round(x),
    y: Math.round(y),
    width: Math.round(width),
    height: Math.round(height),
  });
}
</script>

<template>
  <main v-if="pad" class="real">
    <header>
      <IconButton :icon="ArrowLeft" :label="t('back')" data-test="back" @press="app.pad = null" />
      <h1 class="clip">{{ t('pad.title') }}</h1>
      <template v-if="scored">
        <button type="button" class="button" data-test="correct" @click="showing = 'rows'">
          <Pencil aria-hidden="true" />{{ t('pad.correct') }}
        </button>
        <template v-if="!isDevice">
          <button
            type="button"
            class="button"
            data-test="keep"
            :aria-pressed="pad.isKept"
            @click="pad.isKept = !pad.isKept"
          >
            <BookmarkPlus aria-hidden="true" />{{ t(pad.isKept ? 'pad.kept' : 'pad.keep') }}
          </button>
          <button type="button" class="button" data-test="picture" @click="savePicture">
            <ImageDown aria-hidden="true" />{{ t('pad.picture') }}
          </button>
        </template>
      </template>
      <button
        v-if="id === null"
        type="button"
        class="button"
        data-test="new-sheet"
        @click="hasEntries ? (isAsking = true) : newSheet()"
      >
        <FilePlus aria-hidden="true" />{{ t('pad.anew') }}
      </button>
    </header>
    <div ref="body" class="body" :class="{ scored }">
      <component
        :is="ui.scores"
        v-if="scored"
        :details="scored.details"
        :result="scored.result"
        :names
        :animate="showing === 'playedOut'"
      />
      <template v-else>
        <p class="soft how">{{ t(ui.hint) }}</p>
        <section
          v-for="(player, seat) in pad.players"
          :key="`${pad.id} ${seat}`"
          class="panel player"
          :aria-label="names[seat]"
          data-test="pad-player"
        >
          <div class="who">
            <SeatMark :seat />
            <NameField
              v-model="player.name"
              :label="t('pad.name', { n: seat + 1 })"
              :placeholder="t('seat.unnamed', { n: seat + 1 })"
              :players="known"
              @keydown.enter="toRow(seat)"
            />
            <IconButton
              :icon="Trash2"
              :label="t('pad.remove', { name: names[seat] })"
              :off="pad.players.length <= 2"
              @press="isEmpty(player.row) ? remove(seat) : (removing = seat)"
            />
          </div>
          <component
            :is="ui.form"
            v-model="player.row"
            :rows="pad.players.map(({ row }) => row)"
            :wrong="wrongAt(seat)"
          />
          <div class="remarks" role="status">
            <p v-for="[text, isQuery] in wordsOn(seat)" :key="text" :class="isQuery ? 'query' : 'fault'">{{ text }}</p>
          </div>
        </section>
        <div class="line actions">
          <button
            type="button"
            class="button"
            data-test="add-player"
            :aria-disabled="pad.players.length >= most"
            @click="pad.players.length < most && pad.players.push({ name: '', row: ui.emptyRow() })"
          >
            <UserPlus aria-hidden="true" />{{ t('pad.add') }}
          </button>
          <button
            type="button"
            class="button primary large"
            data-test="score"
            :aria-disabled="!verdict.scored"
            @click="score"
          >
            <Calculator aria-hidden="true" />{{ t('pad.score') }}
          </button>
        </div>
      </template>
    </div>
    <ConfirmDialog
      v-if="isAsking"
      :title="t('pad.anew')"
      :detail="t('pad.loses')"
      :answer="t('pad.anew')"
      is-discouraged
      @confirm="newSheet"
      @close="isAsking = false"
    />
    <ConfirmDialog
      v-if="removing !== null"
      :title="t('pad.remove', { name: names[removing] })"
      :detail="t('pad.losesRow')"
      :answer="t('pad.remove', { name: names[removing] })"
      is-discouraged
      @confirm="remove(removing)"
      @close="removing = null"
    />
  </main>
</template>

<style scoped>
.real {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
  background: radial-gradient(75% 80% at 50% 52%, var(--glow), var(--table));
}

header,
.who {
  display: flex;
  gap: var(--s2);
  align-items: center;
}

header {
  flex-wrap: wrap;
  min-height: 3.25rem;
  padding: var(--s1) var(--s3);
}

h1 {
  flex: 1 1 12rem;
  font-size: calc(1.4 * var(--type));
}

.body {
  display: grid;
  grid-template-columns: minmax(0, 84rem);
  gap: var(--s2);
  place-content: start center;
  padding: 0 var(--s3) var(--s3);
  overflow-y: auto;
}

.scored {
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}

.player {
  display: grid;
  grid-template-columns: 15rem minmax(0, 1fr);
  gap: 0 var(--s4);
  align-items: start;
  padding: var(--s2) var(--s3);
}

.name-field {
  flex: 1;
  min-width: 0;
}

.remarks {
  grid-column: -2;
}

.fault {
  color: var(--warn);
}

.query {
  color: var(--gold);
}

.actions {
  flex-wrap: wrap;
  gap: var(--s2);
}

[data-phone] .player {
  grid-template-columns: minmax(0, 1fr);
  gap: var(--s2);
  padding: var(--s2);
}

[data-phone] .body {
  padding-inline: var(--s1);
}

.how {
  padding-inline: var(--s2);
}
</style>
