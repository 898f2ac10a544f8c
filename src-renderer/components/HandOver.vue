<script setup lang="ts">
// Among several people with hidden hands, the one to move asks for their cards.
import { Eye } from '@lucide/vue';
import { onMounted, useTemplateRef } from 'vue';
import { useTable } from '../composables/table';
import { t } from '../i18n';
import { useApp } from '../stores/app';

const app = useApp();
const { table } = useTable();
const button = useTemplateRef('button');
onMounted(() => document.activeElement?.closest('dialog, aside, .strip') || button.value?.focus());
</script>

<template>
  <button
    ref="button"
    type="button"
    class="button primary"
    data-test="uncover"
    @click="app.call('uncover', { revision: table.revision })"
  >
    <Eye aria-hidden="true" />{{ t('table.uncover') }}
  </button>
</template>
