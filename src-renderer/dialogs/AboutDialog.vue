<script setup lang="ts">
import { Copy } from '@lucide/vue';
import { ref } from 'vue';
import ModalDialog from '../components/ModalDialog.vue';
import { t } from '../i18n';
import { useApp } from '../stores/app';

const app = useApp();
const report = ref<'offered' | 'checking' | 'copied'>('offered');

async function copyReport() {
  if (report.value === 'checking') return;
  report.value = 'checking';
  report.value = (await app.call('copyDiagnosis', null)) === undefined ? 'offered' : 'copied';
}
</script>

<template>
  <ModalDialog :title="`Spieltisch ${app.environment.version}`">
    <div class="prose">
      <p>{{ t('about.unofficial') }}</p>
      <p v-for="{ id } in app.environment.games" :key="id">{{ t(`${id}.credit`) }}</p>
      <p class="soft">{{ t('about.licence') }}</p>
      <div class="line">
        <p class="soft" role="status">{{ t(`about.report.${report}`) }}</p>
        <button
          type="button"
          class="button"
          data-test="copy-report"
          :aria-disabled="report === 'checking'"
          @click="copyReport"
        >
          <Copy aria-hidden="true" />{{ t('about.report.copy') }}
        </button>
      </div>
    </div>
  </ModalDialog>
</template>

<style scoped>
.line {
  padding-top: var(--s3);
  border-top: 0.07rem solid var(--edge);
}

.button {
  flex: none;
}
</style>
