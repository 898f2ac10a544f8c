import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { Notice } from '@shared/table';
import { localized } from '../i18n';

const INFO_MS = 4000;
const MOST_SHOWN = 3;

/** Problems stay until they are dismissed; other notices leave by themselves. */
export const useNotices = defineStore('notices', () => {
  const shown = shallowRef<Notice[]>([]);

  function dismiss(notice: Notice) {
    shown.value = shown.value.filter((other) => other !== notice);
  }

  function add(notice: Notice) {
    const others = shown.value.filter(({ text }) => localized(text) !== localized(notice.text));
    shown.value = [...others, notice].slice(-MOST_SHOWN);
    if (notice.kind === 'info') setTimeout(() => dismiss(notice), INFO_MS);
  }

  return { shown, add, dismiss };
});
