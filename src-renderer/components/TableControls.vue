<script setup lang="ts">
// The controls that all games share. The few that matter now stand in the bar, and the others in a menu.
import { BookOpen, ChartSpline, Flag, Redo2, Save, ScrollText, Settings, Undo2 } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { computed } from 'vue';
import { mayResign } from '@shared/table';
import { keyName, useKey } from '../composables/keys';
import { useTable } from '../composables/table';
import { isDevice } from '../device/kind';
import { t } from '../i18n';
import { useApp } from '../stores/app';
import HintButton from '../study/HintButton.vue';
import { useStudy } from '../study/study';
import BarButton from './BarButton.vue';
import BotControls from './BotControls.vue';
import BotSpeed from './BotSpeed.vue';
import MenuItem from './MenuItem.vue';
import MoreMenu from './MoreMenu.vue';
import SoundButton from './SoundButton.vue';

const app = useApp();
const { table, people, isTracked } = useTable();

/** A game that runs elsewhere cannot be steered from here. */
const isElsewhere = computed(() => isTracked.value || isDevice);
const hasBots = computed(() => table.value.seats.some(({ bot }) => bot !== null));
const isWatched = computed(() => table.value.seats.every(({ bot }) => bot !== null));
const canPause = computed(
  () =>
    !isElsewhere.value &&
    !table.value.exercise &&
    (hasBots.value || table.value.clock !== null) &&
    ['person', 'remote', 'bot', 'paused'].includes(table.value.activity),
);
const isPauseInBar = computed(() => isWatched.value || table.value.clock !== null || table.value.activity === 'paused');
const hasHints = computed(() => {
  const { hasAids, exercise, activity } = table.value;
  return people.value.length > 0 && hasAids && !isTracked.value && !exercise && activity !== 'finished';
});

const { isOpen: isStudying } = useStudy();
const toggleStudy = () => (isStudying.value = !isStudying.value && !isElsewhere.value);
useKey('a', toggleStudy);
const study = computed(() => ({ icon: ChartSpline, keys: 'A', 'data-test': 'study', onPress: toggleStudy }));

const toggleLog = () => app.prefer({ showLog: !app.settings.showLog });
useKey('l', toggleLog);

const control = (action: 'undo' | 'redo') => isElsewhere.value || app.call('control', { action });
const isUndoInBar = computed(() => !isElsewhere.value && !isStudying.value && !isWatched.value);
const undo = computed(() => ({
  icon: Undo2,
  label: t('table.undo'),
  keys: t('keys.ctrl', { key: 'Z' }),
  off: !table.value.canUndo,
  'data-repeats': '',
  onPress: () => control('undo'),
}));
// The window's menu has the other usual shortcut for redo.
useEventListener('keydown', (event) => event.ctrlKey && keyName(event) === 'y' && app.modals === 0 && control('redo'));
</script>

<template>
  <BotControls v-if="canPause && isPauseInBar" :is-in-menu="false" />
  <BotSpeed v-if="canPause && isWatched" :is-in-menu="false" />
  <HintButton v-if="hasHints" />
  <BarButton v-if="isUndoInBar" v-bind="undo" />
  <BarButton
    v-if="isStudying"
    v-bind="study"
    :label="t('study.title')"
    :about="t('study.toggle')"
    aria-pressed="true"
  />
  <MoreMenu>
    <slot />
    <MenuItem v-if="!isElsewhere && !isStudying" v-bind="study" :label="t('study.toggle')" />
    <MenuItem
      :icon="ScrollText"
      :label="t('table.log')"
      keys="L"
      :is-on="app.settings.showLog"
      data-test="log"
      @press="toggleLog"
    />
    <SoundButton />
    <hr />
    <BotControls v-if="canPause && !isPauseInBar" is-in-menu />
    <BotSpeed v-if="canPause && hasBots && !isWatched" is-in-menu />
    <template v-if="!isDevice">
      <MenuItem v-if="!isUndoInBar" v-bind="undo" />
      <MenuItem
        :icon="Redo2"
        data-repeats
        :label="t('table.redo')"
        :keys="t('keys.ctrl', { key: 'Y' })"
        :off="!table.canRedo"
        @press="control('redo')"
      />
      <MenuItem
        :icon="Save"
        :label="t('table.save')"
        :keys="t('keys.ctrl', { key: 'S' })"
        :off="isTracked"
        data-test="save"
        @press="app.call('save', { askWhere: false })"
      />
      <MenuItem
        v-if="app.game && mayResign(app.game)"
        :icon="Flag"
        :label="t('resign.title')"
        data-test="resign-game"
        @press="app.dialog = 'resign'"
      />
      <hr />
    </template>
    <MenuItem :icon="BookOpen" :label="t('rules')" keys="F1" @press="app.dialog = 'rules'" />
    <MenuItem :icon="Settings" :label="t('settings.title')" data-test="settings" @press="app.dialog = 'settings'" />
  </MoreMenu>
</template>
