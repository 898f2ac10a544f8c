<script setup lang="ts">
// Shows the pages that a game has for the position, one at a time.
import { ArrowBigRight, ChevronLeft, GraduationCap, RotateCcw, Undo2 } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import type { LessonStatus } from '@shared/learning';
import IconButton from '../components/IconButton.vue';
import { useKey } from '../composables/keys';
import { useTable } from '../composables/table';
import { t } from '../i18n';
import { useApp } from '../stores/app';
import GuideBar from './GuideBar.vue';
import type { Page } from './page';
import { usePointing } from './pointing';
import { startLesson } from './start';

const { pages: given } = defineProps<{ lesson: LessonStatus; pages: Page[]; about: string }>();
const app = useApp();
const { table } = useTable();

const shown = computed((): Page[] => {
  const { activity, result } = table.value;
  if (activity === 'person' || result) return given;
  return [
    { text: t(`learning.${activity === 'paused' ? 'paused' : activity === 'finished' ? 'stopped' : 'waiting'}`) },
  ];
});
const index = ref(0);
watch(
  () => table.value.revision,
  () => (index.value = 0),
);
const page = computed(() => shown.value[index.value] ?? shown.value[0]);
const hasNext = computed(() => index.value < shown.value.length - 1);
usePointing(page);

const next = () => hasNext.value && index.value++;
const back = () => index.value > 0 && index.value--;
useKey('w', next);
useKey('q', back);
</script>

<template>
  <GuideBar
    :icon="GraduationCap"
    :title="t('learning.lesson')"
    :about="about"
    :leave="t('learning.leave')"
    data-test="lesson"
  >
    <span v-if="page.pictures?.length" class="pictures">
      <img v-for="(picture, i) in page.pictures" :key="i" :src="picture" alt="" />
    </span>
    <p :class="{ small: (page.pictures?.length ?? 0) > 2 }">
      {{ page.text }} <b v-if="page.task" data-test="task">{{ page.task }}</b>
    </p>
    <template #buttons>
      <button
        v-if="lesson.hasStrayed"
        type="button"
        class="button"
        data-test="rewind"
        @click="app.call('rewindLearning', null)"
      >
        <Undo2 aria-hidden="true" />{{ t('learning.rejoin') }}
      </button>
      <button
        v-else-if="table.activity === 'finished' && !hasNext"
        type="button"
        class="button"
        @click="startLesson(table.game)"
      >
        <RotateCcw aria-hidden="true" />{{ t('learning.again') }}
      </button>
      <template v-if="shown.length > 1">
        <IconButton :icon="ChevronLeft" data-repeats :label="t('learning.back')" :off="index === 0" @press="back" />
        <span class="soft count">{{ index + 1 }} / {{ shown.length }}</span>
        <button
          type="button"
          class="button primary"
          :class="{ due: hasNext }"
          data-test="next"
          data-repeats
          :aria-disabled="!hasNext"
          @click="next"
        >
          <ArrowBigRight aria-hidden="true" />{{ t('learning.next') }} <kbd aria-hidden="true">W</kbd>
        </button>
      </template>
    </template>
  </GuideBar>
</template>

<style scoped>
.pictures {
  display: flex;
  flex: none;
  padding: var(--s1) var(--s2);
  border-radius: var(--s2);
  background: var(--paper);
}

img {
  height: 2.2rem;
}

/* The same ring as on the table says where to click. */
.due:not(:focus-visible) {
  outline: 0.26rem solid var(--advice);
  outline-offset: 0.15rem;
}

/* Beside a strip of pictures. */
.small {
  font-size: 1.05rem;
  line-height: 1.2;
}

/* On a line of its own, unless all of it fits after the text. */
b {
  display: inline-block;
}

.count {
  margin-right: var(--s2);
  font-size: var(--type);
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
</style>
