<script setup lang="ts">
import { onMounted, useTemplateRef, watch } from 'vue';
import SeatMark from './SeatMark.vue';
import { t } from '../i18n';
import { useApp } from '../stores/app';

export interface LogLine {
  text: string;
  seat?: number;
  heading?: boolean;
}

const { lines } = defineProps<{ lines: LogLine[] }>();
const app = useApp();
const scroller = useTemplateRef('scroller');
const showNewest = () => app.settings.showLog && scroller.value?.scrollTo({ top: 0 });
onMounted(showNewest);
watch(() => lines.length, showNewest, { flush: 'post' });
</script>

<template>
  <!-- Folded away, it still speaks to a screen reader. -->
  <div
    ref="scroller"
    :class="app.settings.showLog ? 'log panel' : 'spoken'"
    role="log"
    :tabindex="app.settings.showLog ? 0 : -1"
    :aria-label="t('table.log')"
  >
    <div>
      <p v-for="({ text, seat, heading }, i) in lines" :key="i" v-memo="[text, seat]" :class="{ caption: heading }">
        <SeatMark v-if="seat !== undefined" :seat />{{ text }}
      </p>
    </div>
  </div>
</template>

<style scoped>
/* Reversed, so that it rests at its newest line. */
.log {
  display: flex;
  flex: 1 1 0;
  flex-direction: column-reverse;
  min-height: 0;
  padding: 0 var(--s3);
  overflow: hidden auto;
  contain: strict;
  border-block: var(--s2) solid var(--panel);
  color: var(--ink-soft);
  font-size: calc(0.875 * var(--type));

  > div {
    margin-bottom: auto;
  }
}

p {
  margin: 0.15rem 0;
  padding-left: 1.1em;
  overflow-wrap: anywhere;
}

.seat-mark {
  --mark: 0.75em;
  margin: 0 0.35em 0 -1.1em;
}

.caption {
  margin-top: var(--s2);
  padding: 0;
  color: var(--gold);
}
</style>
