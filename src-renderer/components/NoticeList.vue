<script setup lang="ts">
import { Check, TriangleAlert, X } from '@lucide/vue';
import { localized, t } from '../i18n';
import { useNotices } from '../stores/notices';
import IconButton from './IconButton.vue';

const notices = useNotices();
</script>

<template>
  <div class="notices">
    <div
      v-for="notice in notices.shown"
      :key="notice.text.en"
      class="notice"
      :class="notice.kind"
      :role="notice.kind === 'problem' ? 'alert' : 'status'"
    >
      <component :is="notice.kind === 'problem' ? TriangleAlert : Check" class="sign" aria-hidden="true" />
      <p>{{ localized(notice.text) }}</p>
      <IconButton :icon="X" :label="t('close')" @press="notices.dismiss(notice)" />
    </div>
  </div>
</template>

<style scoped>
.notices {
  position: fixed;
  z-index: 20;
  bottom: var(--s3);
  left: var(--s3);
  display: grid;
  gap: var(--s2);
  justify-items: start;
  max-width: 46rem;
}

.notice {
  --sign: var(--good);
  display: flex;
  gap: var(--s3);
  align-items: center;
  padding: var(--s2) var(--s2) var(--s2) var(--s4);
  border: 0.07rem solid var(--sign);
  border-radius: var(--radius);
  background: var(--panel-high);
  box-shadow: var(--shadow);
}

.problem {
  --sign: var(--warn);
}

.sign {
  color: var(--sign);
}

p {
  overflow-wrap: anywhere;
  user-select: text;
}
</style>
