import { onBeforeUnmount, watchEffect, type Ref } from 'vue';
import type { Page } from './page';

/**
 * Rings what a page or a reason points at: dashed to be looked at, solid to be clicked. As a style sheet, the ring
 * follows things that move or come later, and the table needs to know nothing of lessons.
 */
export function usePointing(page: Readonly<Ref<Pick<Page, 'points' | 'task'>>>): void {
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets.push(sheet);
  watchEffect(() => {
    const { points = [], task } = page.value;
    sheet.replaceSync(`#app :is(${points.join(', ')}):not(:focus-visible) {
      outline: 0.26rem ${task ? 'solid' : 'dashed'} var(--advice);
      outline-offset: var(--ring-offset, 0.2rem);
    }`);
  });
  onBeforeUnmount(() => (document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet)));
}
