<script setup lang="ts">
import { X } from '@lucide/vue';
import { onMounted, onUnmounted, useId, useTemplateRef } from 'vue';
import { t } from '../i18n';
import { useApp } from '../stores/app';
import IconButton from './IconButton.vue';

const { width = '36rem' } = defineProps<{ title: string; width?: string }>();
defineEmits<{ close: [] }>();

const dialog = useTemplateRef('dialog');
const titleId = useId();
const app = useApp();
onMounted(() => {
  dialog.value?.showModal();
  app.modals++;
});
onUnmounted(() => app.modals--);
</script>

<template>
  <dialog
    ref="dialog"
    class="panel"
    closedby="any"
    :style="{ width }"
    :aria-labelledby="titleId"
    @close="$emit('close')"
  >
    <div class="head">
      <h2 :id="titleId">{{ title }}</h2>
      <slot name="head" />
      <IconButton :icon="X" :label="t('close')" @press="dialog?.close()" />
    </div>
    <div class="body" tabindex="0" autofocus role="group" :aria-labelledby="titleId"><slot /></div>
  </dialog>
</template>

<style scoped>
dialog[open] {
  display: flex;
  flex-direction: column;
  max-height: calc(100vh - 3rem);
  margin: auto;
  padding: 0;
  border: 0.07rem solid var(--edge);
  box-shadow: var(--shadow);
  color: inherit;
}

dialog::backdrop {
  background: var(--veil);
}

.head {
  display: flex;
  gap: var(--s3);
  align-items: center;
  padding: var(--s3) var(--s3) var(--s2) var(--s5);
}

h2 {
  flex: 1;
  font-size: calc(1.5 * var(--type));
}

.body {
  padding: var(--s2) var(--s5) var(--s5);
  overflow-y: auto;
  outline: 0;
}
</style>
