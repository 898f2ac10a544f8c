<script setup lang="ts">
import { ArrowUpToLine, Trash2 } from '@lucide/vue';
import { shallowRef, watchEffect } from 'vue';
import type { Timeline } from '@shared/study';
import ConfirmDialog from '../components/ConfirmDialog.vue';
import IconButton from '../components/IconButton.vue';
import { useTable } from '../composables/table';
import { t } from '../i18n';
import { useApp } from '../stores/app';
import { useStudy } from './study';
import { useMoveWords } from './words';

type Line = Timeline['lines'][number];

const app = useApp();
const { table, question } = useTable();
const { seek } = useStudy();
const { turnText } = useMoveWords();
const doomed = shallowRef<Line | null>(null);

const isMain = ({ id }: Line) => id === table.value.timeline.lines[0].id;
const titleOf = (line: Line) =>
  isMain(line) ? t('study.lines.main') : `${line.from + 1}. ${line.first ? turnText(line.first) : '…'}`;

/** A variation opens at its own first move; the main line, at the same place as the line that is left. */
const visit = (line: Line) => seek(isMain(line) ? table.value.cursor : line.from + 1, line.id);

// The bin can be hit just before a promotion shows.
watchEffect(() => doomed.value && isMain(doomed.value) && (doomed.value = null));

function remove({ id }: Line) {
  doomed.value = null;
  void app.call('changeLine', { line: id, action: 'remove' });
}
</script>

<template>
  <section class="panel" data-test="lines">
    <h2 class="caption">{{ t('study.lines.title') }}</h2>
    <p v-if="table.timeline.lines.length === 1" class="soft">{{ t('study.lines.none') }}</p>
    <ul v-else>
      <li v-for="line in table.timeline.lines" :key="line.id" :class="{ current: line.id === table.timeline.line }">
        <button
          type="button"
          class="visit"
          :title="titleOf(line)"
          :aria-current="line.id === table.timeline.line"
          @click="visit(line)"
        >
          <span class="clip">{{ titleOf(line) }}</span>
          <small v-if="line.isPlayed" data-test="played">{{ t('study.lines.played') }}</small>
          <small v-else class="soft">{{ t('study.lines.length', { n: line.length - line.from }) }}</small>
        </button>
        <template v-if="!isMain(line)">
          <IconButton
            :icon="ArrowUpToLine"
            :label="t('study.lines.promote')"
            @press="question.call('changeLine', { line: line.id, action: 'promote' })"
          />
          <IconButton v-if="!line.isPlayed" :icon="Trash2" :label="t('study.lines.remove')" @press="doomed = line" />
        </template>
      </li>
    </ul>
    <ConfirmDialog
      v-if="doomed"
      :title="t('study.lines.removeTitle')"
      :subject="titleOf(doomed)"
      :detail="t('study.lines.removeDetail')"
      :answer="t('start.discard')"
      @confirm="remove(doomed)"
      @close="doomed = null"
    />
  </section>
</template>

<style scoped>
ul {
  max-height: 9rem;
  margin: var(--s1) calc(-1 * var(--s2)) 0;
  overflow-y: auto;
}

p {
  margin-top: var(--s1);
}

li {
  display: flex;
  border-radius: var(--s2);
}

.current {
  background: var(--gold-deep);
  color: var(--gold);
}

.visit {
  display: flex;
  flex: 1;
  gap: var(--s2);
  align-items: center;
  justify-content: space-between;
  min-width: 0;
  height: 2.25rem;
  padding: 0 var(--s2);
  border-radius: inherit;
  outline-offset: -0.16rem;
  white-space: nowrap;
}
</style>
