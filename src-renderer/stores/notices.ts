import { useEventListener } from '@vueuse/core';
import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { Notice } from '@shared/table';
import { localized } from '../i18n';

const INFO_MS = 4000;
const MOST_SHOWN = 3;

/** Problems stay until they are dismissed, or the user moves on; other notices leave by themselves. */
export const useNotices = defineStore('notices', () => {
  const shown = shallowRef<Notice[]>([]);
  const shownAt = new WeakMap<Notice, number>();
  let inputAt = 0;
  const noteInput = () => void (inputAt = performance.now());
  useEventListener(['pointerdown', 'keydown'], noteInput, { capture: true });

  /** For a new screen or game. A notice that came after the user's last input may be about that, and stays unless it is old. */
  function dismissSeen() {
    const seenUntil = Math.max(inputAt, performance.now() - INFO_MS);
    shown.value = shown.value.filter((notice) => notice.kind === 'info' || (shownAt.get(notice) ?? 0) > seenUntil);
  }

  function dismiss(notice: Notice) {
    shown.value = shown.value.filter((other) => other !== notice);
  }

  function add(notice: Notice) {
    const others = shown.value.filter(({ text }) => localized(text) !== localized(notice.text));
    shownAt.set(notice, performance.now());
    shown.value = [...others, notice].slice(-MOST_SHOWN);
    if (notice.kind === 'info') setTimeout(() => dismiss(notice), INFO_MS);
  }

  return { shown, add, dismiss, dismissSeen, noteInput };
});
