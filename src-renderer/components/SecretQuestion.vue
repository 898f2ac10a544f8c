<script setup lang="ts">
import { useTable } from '../composables/table';
import { localized, t } from '../i18n';
import ConfirmDialog from './ConfirmDialog.vue';

const { table, question } = useTable();
const { open } = question;

function goOn() {
  open.value?.goOn();
  open.value = null;
}
</script>

<template>
  <ConfirmDialog
    v-if="open"
    :title="t('secret.title')"
    :detail="localized(open.text)"
    :note="t(table.status === 'unfinished' ? 'secret.toldAndUnrated' : 'secret.told')"
    :answer="t('secret.anyway')"
    is-discouraged
    @confirm="goOn"
    @close="open = null"
  />
</template>
