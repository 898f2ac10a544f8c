<script setup lang="ts">
// The strip below the table in which a lesson or a puzzle speaks.
import { Play, X } from '@lucide/vue';
import type { Component } from 'vue';
import IconButton from '../components/IconButton.vue';
import { useTable } from '../composables/table';
import { t } from '../i18n';
import { useApp } from '../stores/app';

defineProps<{ icon: Component; title: string; about: string; leave: string; tone?: 'good' | 'warn' }>();
const app = useApp();
const { table } = useTable();
</script>

<template>
  <aside class="guide panel" :class="tone" :aria-label="title">
    <div class="label">
      <component :is="icon" aria-hidden="true" />
      <h2>{{ title }}</h2>
      <small class="soft">{{ about }}</small>
    </div>
    <div class="words" aria-live="polite"><slot /></div>
    <div class="buttons">
      <button
        v-if="table.activity === 'paused'"
        type="button"
        class="button"
        data-test="go-on"
        @click="app.call('control', { action: 'resume' })"
      >
        <Play aria-hidden="true" />{{ t('learning.goOn') }}
      </button>
      <slot name="buttons" />
      <IconButton :icon="X" :label="leave" data-test="leave" @press="app.call('leaveLearning', null)" />
    </div>
  </aside>
</template>

<style scoped>
/* The page's scale follows this height; see tokens.css. */
:global(:root:has(.guide)) {
  --lesson: 6.5;
}

.guide {
  --tone: var(--advice);
  /* Buttons must stand out from the tinted panel. */
  --panel-high: color-mix(in srgb, var(--ink) 10%, transparent);
  display: flex;
  gap: var(--s4);
  align-items: center;
  height: calc(var(--lesson) * 1rem - var(--s3));
  width: min(100% - 2 * var(--s3), 83.875rem);
  margin: 0 auto var(--s3);
  padding: 0 var(--s3) 0 var(--s4);
  background: color-mix(in srgb, var(--tone) 7%, var(--panel));
  box-shadow: inset 0 0 0 0.07rem color-mix(in srgb, var(--tone) 45%, var(--panel));
}

.good {
  --tone: var(--good);
}

.warn {
  --tone: var(--warn);
}

.label {
  display: grid;
  flex: none;
  grid-template-columns: auto 1fr;
  column-gap: var(--s3);
  align-items: center;
  min-width: 11rem;
  padding-right: var(--s4);
  border-right: 0.07rem solid var(--edge);

  .lucide {
    grid-row: span 2;
    color: var(--tone);
    font-size: calc(1.6 * var(--type));
  }
}

/* A long strip of pictures needs the room. */
.guide:has(img:nth-child(8)) .label {
  display: none;
}

h2 {
  font-size: calc(1.2 * var(--type));
}

small {
  font-size: calc(0.95 * var(--type));
}

.words {
  display: flex;
  flex: 1;
  gap: var(--s4);
  align-items: center;
  min-width: 0;
  font-size: calc(1.25 * var(--type));
  line-height: 1.3;
}

.words :deep(b) {
  color: var(--tone);
}

.buttons {
  display: flex;
  gap: var(--s2);
  align-items: center;
  font-size: calc(1.1 * var(--type));
}
</style>
