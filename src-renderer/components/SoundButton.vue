<script setup lang="ts">
import { Volume2, VolumeOff } from '@lucide/vue';
import { watch } from 'vue';
import { useKey } from '../composables/keys';
import { t } from '../i18n';
import { playSound } from '../sound';
import { useApp } from '../stores/app';
import MenuItem from './MenuItem.vue';

const app = useApp();
const toggle = () => app.prefer({ sound: !app.settings.sound });
useKey('m', toggle);
watch(
  () => app.settings.sound,
  () => playSound('gain'),
);
</script>

<template>
  <MenuItem
    :icon="app.settings.sound ? Volume2 : VolumeOff"
    :label="t(app.settings.sound ? 'table.soundOff' : 'table.soundOn')"
    keys="M"
    data-test="sound"
    @press="toggle"
  />
</template>
