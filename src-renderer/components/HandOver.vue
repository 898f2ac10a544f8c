<script setup lang="ts">
// Among several people with hidden hands, the one to move asks for their cards, and can hide them again.
import { Eye, EyeOff } from '@lucide/vue';
import { onMounted, useTemplateRef } from 'vue';
import { useKey } from '../composables/keys';
import { useTable } from '../composables/table';
import { t } from '../i18n';
import { useApp } from '../stores/app';
import ToolTip from './ToolTip.vue';

const app = useApp();
const { table, uncover } = useTable();
const button = useTemplateRef('button');
onMounted(
  () => !table.value.isCovered || document.activeElement?.closest('dialog, aside, .strip') || button.value?.focus(),
);

const toggle = () => (table.value.isCovered ? uncover() : app.call('cover', null));
useKey('c', toggle);
</script>

<template>
  <button
    ref="button"
    type="button"
    class="button"
    :class="table.isCovered ? 'primary' : 'quiet'"
    :data-test="table.isCovered ? 'uncover' : 'cover'"
    @click="toggle"
  >
    <component :is="table.isCovered ? Eye : EyeOff" aria-hidden="true" />
    {{ t(table.isCovered ? 'table.uncover' : 'table.cover') }}
    <ToolTip :text="t(table.isCovered ? 'table.uncover' : 'table.cover')" keys="C" />
  </button>
</template>
