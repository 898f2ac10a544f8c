// What every screen must meet.
import axe from 'axe-core';
import { expect } from '@playwright/test';

export async function expectAccessible(page, within = 'html') {
  if (!(await page.evaluate('Boolean(window.axe)'))) await page.evaluate(axe.source);
  // Describing all that passes would take longer than the checks.
  const violations = await page.evaluate(
    async (part) => (await window.axe.run(part, { resultTypes: ['violations'] })).violations,
    within,
  );
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
}

/** Nothing reaches beyond the window, and no card beyond its panel. */
export async function expectFits(page) {
  const outside = await page.evaluate(() =>
    [...document.querySelectorAll('.panel, .card, button, h1, h2')]
      .filter((element) => {
        const box = element.getBoundingClientRect();
        const frame =
          element.parentElement.closest('.panel, .area, .supply')?.getBoundingClientRect() ??
          new DOMRect(0, 0, innerWidth, innerHeight);
        return (
          box.width > 0 &&
          (box.left < frame.left - 1 ||
            box.right > frame.right + 1 ||
            box.top < frame.top - 1 ||
            box.bottom > frame.bottom + 1)
        );
      })
      .map((element) => element.outerHTML.slice(0, 150)),
  );
  expect(outside).toEqual([]);
}

/** No two of these things lie over each other, and no text runs out of its box. */
export async function expectApart(page, selector) {
  const faults = await page.locator(selector).evaluateAll((all) => {
    const name = (element) => element.ariaLabel ?? element.outerHTML.slice(0, 120);
    const boxes = all.map((element) => [element, element.getBoundingClientRect()]).filter(([, box]) => box.width > 1);
    const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
    return boxes.flatMap(([one, a], i) => [
      ...(one.matches('p, .button') &&
      !one.querySelector('.tip') &&
      (one.scrollHeight > one.clientHeight + 2 || one.scrollWidth > one.clientWidth + 2)
        ? [`${name(one)} runs over`]
        : []),
      ...boxes
        .slice(i + 1)
        .filter(
          ([other, b]) =>
            !one.contains(other) && shared(a, b, 'left', 'right') > 1 && shared(a, b, 'top', 'bottom') > 1,
        )
        .map(([other]) => `${name(one)} lies over ${name(other)}`),
    ]);
  });
  expect(faults).toEqual([]);
}
