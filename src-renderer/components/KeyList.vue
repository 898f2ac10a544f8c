<script setup lang="ts">
import type { ListKey } from '@shared/message';
import { textsAt } from '../i18n';

/** `path` names a list of texts, each "keys: what they do". */
defineProps<{ path: ListKey }>();
</script>

<template>
  <dl>
    <template v-for="line in textsAt(path)" :key="line">
      <dt>
        <kbd v-for="key in line.split(': ')[0].trim().split(', ')" :key="key">{{ key }}</kbd>
      </dt>
      <dd>{{ line.slice(line.indexOf(': ') + 2) }}</dd>
    </template>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: 13rem 1fr;
  gap: var(--s1) var(--s3);
}

kbd {
  margin-right: var(--s1);
}
</style>
