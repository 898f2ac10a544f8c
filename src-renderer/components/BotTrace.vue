<script setup lang="ts">
// For a bot's author: what it printed, and how to ask it again.
import { printableLines } from '@shared/names';
import type { BotTrace } from '@shared/table';
import { t } from '../i18n';

defineProps<{ trace: BotTrace }>();
const toEnd = (element: unknown) => element instanceof HTMLElement && element.scrollTo(0, element.scrollHeight);
</script>

<template>
  <div class="trace" data-test="trace">
    <template v-if="trace.stderr.trim()">
      <span class="soft">{{ t('ownBots.printed') }}</span>
      <pre :ref="toEnd" tabindex="0">{{ printableLines(trace.stderr).trimEnd() }}</pre>
    </template>
    <template v-if="trace.command">
      <span class="soft">{{ t('ownBots.askAgain') }}</span>
      <pre class="command" tabindex="0">{{ trace.command }}</pre>
    </template>
  </div>
</template>

<style scoped>
.trace {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--s1);
}

pre {
  max-height: 14rem;
  margin: 0 0 var(--s2);
  padding: var(--s2);
  overflow-y: auto;
  border-radius: var(--s2);
  background: var(--well);
  color: var(--ink);
  font-size: calc(0.85 * var(--type));
  overflow-wrap: anywhere;
  user-select: text;
  white-space: pre-wrap;
}

.command {
  user-select: all;
}
</style>
