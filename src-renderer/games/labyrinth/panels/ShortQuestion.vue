<script setup lang="ts">
// Asks once before a turn ends short of a target that is within reach.
import ConfirmDialog from '../../../components/ConfirmDialog.vue';
import { t } from '../../../i18n';
import { useDraft } from '../draft';

const { doubt, confirm } = useDraft();
</script>

<template>
  <ConfirmDialog
    v-if="doubt === 'asking'"
    :title="t('labyrinth.turn.short.title')"
    :detail="t('labyrinth.turn.short.detail')"
    :answer="t('labyrinth.turn.short.answer')"
    is-discouraged
    @confirm="((doubt = 'asked'), confirm())"
    @close="doubt = 'asked'"
  />
</template>
