<script setup lang="ts">
import ModalDialog from '../components/ModalDialog.vue';
import { t } from '../i18n';
import { useApp } from '../stores/app';

const app = useApp();
</script>

<template>
  <ModalDialog :title="`Spieltisch ${app.environment.version}`">
    <div class="prose">
      <p>{{ t('about.unofficial') }}</p>
      <p v-for="{ id } in app.environment.games" :key="id">{{ t(`${id}.credit`) }}</p>
      <p class="soft">{{ t('about.licence') }}</p>
    </div>
  </ModalDialog>
</template>
