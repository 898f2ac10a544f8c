<script setup lang="ts">
// Asks before something that cannot be taken back.
import { t } from '../i18n';
import ModalDialog from './ModalDialog.vue';

defineProps<{
  title: string;
  subject?: string;
  detail: string;
  note?: string;
  answer: string;
  isDiscouraged?: boolean;
}>();
defineEmits<{ confirm: []; close: [] }>();
</script>

<template>
  <ModalDialog :title="title" width="30rem" @close="$emit('close')">
    <p v-if="subject" class="clip">
      <b>{{ subject }}</b>
    </p>
    <p :class="{ soft: !note }">{{ detail }}</p>
    <p v-if="note" class="soft">{{ note }}</p>
    <div class="answers">
      <button type="button" class="button" :class="{ primary: isDiscouraged }" @click="$emit('close')">
        {{ t('cancel') }}
      </button>
      <button type="button" class="button" :class="{ primary: !isDiscouraged }" @click="$emit('confirm')">
        {{ answer }}
      </button>
    </div>
  </ModalDialog>
</template>

<style scoped>
.answers {
  display: flex;
  gap: var(--s2);
  justify-content: end;
  margin-top: var(--s4);
}
</style>
