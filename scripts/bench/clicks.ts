// From each click of a six-person game to the presentation of the first frame that shows its effect.
import { rmSync } from 'node:fs';
import type { Page } from 'playwright';
import { launch, scratchFolder } from '../drive/launch';
import { sampleGame, writeGame } from '../drive/records';
import { median, ms, percentile } from './statistics';

const BETWEEN_CLICKS_MS = 450;

// When the effect reaches the DOM, a marker joins the same frame, and Element Timing tells when that was presented.
const PROBE = `
  window.nextEffect = (attribute) => (window.effect = new Promise((done) => {
    let clicked;
    addEventListener('pointerup', (event) => (clicked = event.timeStamp), { capture: true, once: true });
    const marker = Object.assign(document.createElement('div'), { textContent: '.' });
    marker.setAttribute('elementtiming', 'effect');
    marker.style.cssText = 'position: fixed; top: 0; left: 0';
    const changes = new MutationObserver(() => (changes.disconnect(), document.body.append(marker)));
    changes.observe(document.body, { subtree: true, attributeFilter: [attribute] });
    const frames = new PerformanceObserver((list) => {
      frames.disconnect();
      marker.remove();
      done(list.getEntries()[0].renderTime - clicked);
    });
    frames.observe({ type: 'element' });
  }));`;

async function timeClick(page: Page, target: { x: number; y: number }, attribute: string): Promise<number> {
  await page.evaluate(`void nextEffect('${attribute}')`);
  await page.mouse.click(target.x, target.y, { delay: 60 });
  await page.waitForTimeout(BETWEEN_CLICKS_MS);
  return page.evaluate('effect');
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
  const { app, page } = await launch({ home, file: writeGame(home, sampleGame({ players: 6 })), motion: true });
  await page.locator('[data-activity=person]').waitFor();
  await page.waitForTimeout(2000);
  await page.evaluate(PROBE);

  const [picks, moves]: number[][] = [[], []];
  while (await page.locator('[data-activity=person]').isVisible()) {
    for (const card of await middlesOf(page, '.cards > button.card:last-child:not(.picked)'))
      picks.push(await timeClick(page, card, 'aria-pressed'));
    moves.push(await timeClick(page, (await middlesOf(page, '[data-test=confirm]'))[0], 'data-cursor'));
  }
  await app.close();
  rmSync(home, { recursive: true });

  const kinds = {
    'all clicks': [...picks, ...moves],
    'picking a card': picks,
    'confirming (saved, then drawn)': moves,
  };
  for (const [kind, times] of Object.entries(kinds)) {
    console.log(
      `  ${kind}: median ${ms(median(times))}, 95th percentile ${ms(percentile(times, 0.95))} (${times.length} clicks)`,
    );
  }
}
