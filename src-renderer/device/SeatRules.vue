<script setup lang="ts">
import type { GameId } from '@shared/game';
import ModalDialog from '../components/ModalDialog.vue';
import { GAME_UIS } from '../games/lookup';
import { t } from '../i18n';

defineProps<{ game: GameId }>();
</script>

<template>
  <ModalDialog :title="t('rulesOf', { game: t(`${game}.title`) })" width="56rem">
    <div class="prose"><component :is="GAME_UIS[game].rules" /></div>
  </ModalDialog>
</template>
