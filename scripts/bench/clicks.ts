// From each click of a six-person game to the presentation of the first frame that shows its effect.
import { rmSync } from 'node:fs';
import type { Page } from 'playwright';
import { launch, SCRIPTED } from '../drive/launch';
import { scratchFolder } from '../drive/places';
import { sampleGame, writeGame } from '../drive/records';
import { median, ms, percentile } from './statistics';

// After a move, the next player first waits for the cards to land.
const [AFTER_PICK_MS, AFTER_MOVE_MS] = [250, 1300];

// When an attribute changes, a marker joins the same frame, and Element Timing tells when that was presented.
const PROBE = `
  addEventListener('pointerup', (event) => (window.clicked = event.timeStamp), true);
  window.frameOf = (attribute) => new Promise((done) => {
    const marker = Object.assign(document.createElement('div'), { textContent: '.' });
    marker.setAttribute('elementtiming', attribute);
    marker.style.cssText = 'position: fixed; top: 0; left: 0';
    const changes = new MutationObserver(() => (changes.disconnect(), document.body.append(marker)));
    changes.observe(document.body, { subtree: true, attributeFilter: [attribute] });
    const frames = new PerformanceObserver((list) => {
      const entry = list.getEntries().find(({ identifier }) => identifier === attribute);
      if (!entry) return;
      frames.disconnect();
      marker.remove();
      done(entry.renderTime - clicked);
    });
    frames.observe({ type: 'element' });
  });`;

/** The time from a click to the frame in which each attribute has changed. */
async function timeClick(page: Page, { x, y }: { x: number; y: number }, attributes: string[], pauseMs: number) {
  await page.evaluate(`void (window.effects = Promise.all(${JSON.stringify(attributes)}.map(frameOf)))`);
  await page.mouse.click(x, y, { delay: 60 });
  await page.waitForTimeout(pauseMs);
  return page.evaluate<number[]>('effects');
}

const middlesOf = (page: Page, selector: string) =>
  page.locator(selector).evaluateAll((all) =>
    all.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }),
  );

export async function clicks(): Promise<void> {
  const home = scratchFolder();
  const { app, page } = await launch({
    home,
    env: SCRIPTED,
    file: writeGame(home, sampleGame({ players: 6 })),
    motion: true,
    size: [1920, 1080],
  });
  await page.locator('[data-activity=person]').waitFor();
  await page.waitForTimeout(2000);
  await page.evaluate(PROBE);

  const [responses, positions]: number[][] = [[], []];
  while (await page.locator('[data-activity=person]').isVisible()) {
    for (const card of await middlesOf(page, '.cards > button.card:last-child:not(.picked)')) {
      responses.push(...(await timeClick(page, card, ['aria-pressed'], AFTER_PICK_MS)));
    }
    const [confirm] = await middlesOf(page, '[data-test=confirm]');
    const [response, position] = await timeClick(page, confirm, ['aria-disabled', 'data-cursor'], AFTER_MOVE_MS);
    responses.push(response);
    positions.push(position);
  }
  await app.close();
  rmSync(home, { recursive: true });

  const kinds = {
    'any click, to its first frame': responses,
    'confirming, to the saved and drawn position': positions,
  };
  for (const [kind, times] of Object.entries(kinds)) {
    console.log(
      `  ${kind}: median ${ms(median(times))}, 95th percentile ${ms(percentile(times, 0.95))} (${times.length} clicks)`,
    );
  }
}
