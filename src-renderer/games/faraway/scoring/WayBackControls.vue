<script setup lang="ts">
import { FastForward, Pause, Play, StepForward } from '@lucide/vue';
import IconButton from '../../../components/IconButton.vue';
import ToolTip from '../../../components/ToolTip.vue';
import { useKey } from '../../../composables/keys';
import { t } from '../../../i18n';
import type { WayBack } from './way-back';

const { wayBack } = defineProps<{ wayBack: WayBack }>();
const { isPaused, speed, go, faster, skip } = wayBack;
const toggle = () => (isPaused.value = !isPaused.value);
useKey('p', toggle);
useKey('n', () => go(1));
useKey('s', faster);
</script>

<template>
  <IconButton
    :icon="isPaused ? Play : Pause"
    :label="t(isPaused ? 'faraway.score.play' : 'faraway.score.pause')"
    keys="P"
    data-repeats
    @press="toggle"
  />
  <IconButton :icon="StepForward" :label="t('faraway.score.next')" keys="N" data-repeats @press="go(1)" />
  <button
    type="button"
    class="button quiet"
    data-repeats
    data-test="scoring-speed"
    :aria-label="t('faraway.score.speed', { n: speed })"
    @click="faster"
  >
    {{ speed }} ×<ToolTip :text="t('faraway.score.speed', { n: speed })" keys="S" />
  </button>
  <button type="button" class="button" data-test="skip" @click="skip">
    <FastForward aria-hidden="true" />{{ t('faraway.score.skip')
    }}<ToolTip :text="t('faraway.score.skip')" keys="Esc" />
  </button>
</template>
