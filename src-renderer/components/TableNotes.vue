<script setup lang="ts">
// What everybody at the table should know, beside whose turn it is: secrets that were shown, and a position in the past.
import { ChevronLast, Eye } from '@lucide/vue';
import { computed } from 'vue';
import { useTable } from '../composables/table';
import { listOf, t } from '../i18n';
import { useApp } from '../stores/app';
import ToolTip from './ToolTip.vue';

const { isStudying } = defineProps<{ isStudying: boolean }>();
const app = useApp();
const { table, isTracked, nameOf, disclosureText } = useTable();

const disclosed = computed(() => [...new Set(table.value.disclosures.map(({ seat }) => seat))]);
const owners = computed(() =>
  listOf(disclosed.value.map((seat) => (seat === null ? t('secret.theDeal') : nameOf(seat)))),
);
const sentences = computed(() => disclosed.value.map(disclosureText).join(' '));

/** The study has its timeline for this, and a lesson or a puzzle its own way back. */
const isAway = computed(() => {
  const { timeline, cursor, exercise } = table.value;
  const isGuided = app.game?.learning && app.game.learning.kind !== 'daily';
  const isLatest = timeline.latest.line === timeline.line && timeline.latest.cursor === cursor;
  return !isLatest && !isStudying && !isTracked.value && !exercise && !isGuided;
});
</script>

<template>
  <span v-if="disclosed.length > 0" class="shown" role="status" data-test="shown" :aria-label="sentences" tabindex="0">
    <Eye aria-hidden="true" /><span class="clip">{{ t('secret.shownOf', { owners }) }}</span>
    <ToolTip :text="sentences" />
  </span>
  <button
    v-if="isAway"
    type="button"
    class="button away"
    data-test="to-latest"
    @click="app.call('seek', table.timeline.latest)"
  >
    <ChevronLast aria-hidden="true" />
    <span class="clip">
      <small class="clip">{{
        table.timeline.latest.line === table.timeline.line
          ? t('study.place', { n: table.cursor, all: table.timeline.latest.cursor })
          : t('table.inVariation')
      }}</small>
      {{ t('table.toLatest') }}
    </span>
    <ToolTip :text="t('table.toLatest')" />
  </button>
</template>

<style scoped>
/* In a full bar both shrink to their icons, before the line that says who must do what gives way. */
.shown {
  position: relative;
  display: flex;
  flex: 0 100 auto;
  gap: var(--s1);
  align-items: center;
  min-width: 1.3rem;
  max-width: 13rem;
  margin-right: var(--s2);
  color: var(--warn);
  font-weight: 600;
}

svg {
  flex: none;
}

.away {
  flex: 0 100 auto;
  min-width: 2.8rem;
  margin-right: var(--s2);
  padding-block: 0.1rem;
  line-height: 1.1;
  text-align: left;
}

small {
  display: block;
  font-weight: 400;
}
</style>
