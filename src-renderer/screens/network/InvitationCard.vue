<script setup lang="ts">
import { Copy } from '@lucide/vue';
import { ref } from 'vue';
import { t } from '../../i18n';
import { useApp } from '../../stores/app';

const { fields } = defineProps<{ fields: Record<'server' | 'secret' | 'room', string> }>();
const app = useApp();
const isCopied = ref(false);

async function copy() {
  await app.call('copyText', { text: t('network.toCopy', fields) });
  isCopied.value = true;
}
</script>

<template>
  <section class="invitation">
    <h2 class="caption">{{ t('network.invitation') }}</h2>
    <dl>
      <template v-for="(value, key) in fields" :key="key">
        <dt class="soft">{{ t(`network.${key}`) }}</dt>
        <dd :class="key" :data-test="key">{{ value }}</dd>
      </template>
    </dl>
    <div class="copy">
      <button type="button" class="button" data-test="copy-invitation" @click="copy">
        <Copy aria-hidden="true" />{{ t('network.copy') }}
      </button>
      <span class="soft" role="status">{{ isCopied ? t('network.copied') : '' }}</span>
    </div>
  </section>
</template>

<style scoped>
.invitation {
  padding: var(--s4);
  border-radius: var(--radius);
  background: var(--well);
}

dt {
  margin-top: var(--s2);
}

dd {
  color: var(--gold);
  font-size: calc(1.4 * var(--type));
  font-weight: 600;
  overflow-wrap: anywhere;
  user-select: text;
}

/* On one line, so that its hyphen is not taken for a break. */
.server {
  font-size: calc(1.1 * var(--type));
}

.copy {
  display: flex;
  gap: var(--s2);
  align-items: center;
  margin-top: var(--s3);
}
</style>
