// How evenly the table's motion is drawn in a large window without a GPU, and what a table at rest costs.
import { rmSync } from 'node:fs';
import type { Page } from 'playwright';
import { sum } from '../../src-main/base/lists';
import { launch, SCRIPTED, type Running } from '../drive/launch';
import { scratchFolder } from '../drive/places';
import { sampleGame, writeGame, type Sample } from '../drive/records';
import { median, ms, percentile } from './statistics';

const [AIM_MS, REST_MS] = [20, 20_000];

// One pixel changes in each frame, so that a frame is always due and any gap is a late one. It lies in the middle,
// since one box round all that changes is drawn again.
const TICKER = `{
  const pixel = document.body.appendChild(document.createElement('div'));
  pixel.style.cssText = 'position: fixed; top: 50%; left: 50%; width: 1px; height: 1px; background: red';
  pixel.animate({ opacity: [0, 1] }, { duration: 500, iterations: Infinity });
  const times = [];
  const tick = (time) => pixel.isConnected && (times.push(time), requestAnimationFrame(tick));
  requestAnimationFrame(tick);
  window.stopTicker = () => (pixel.remove(), times);
}`;

/** The gaps between the page's animation frames while `act` runs. */
async function gapsDuring(page: Page, act: () => Promise<unknown>): Promise<number[]> {
  await page.evaluate(TICKER);
  await act();
  const times = await page.evaluate<number[]>('stopTicker()');
  return times.slice(1).map((time, i) => time - times[i]);
}

async function atTable<T>(sample: Sample, work: (running: Running) => Promise<T>): Promise<T> {
  const home = scratchFolder();
  const file = writeGame(home, sampleGame(sample));
  const running = await launch({ home, file, env: SCRIPTED, motion: true, size: [1920, 1080] });
  await running.page.locator('[data-cursor]').waitFor();
  await running.page.waitForTimeout(8000);
  const result = await work(running);
  await running.app.close();
  rmSync(home, { recursive: true });
  return result;
}

async function reveals({ page }: Running): Promise<number[]> {
  const gaps: number[] = [];
  for (let i = 0; i < 8; i++) {
    gaps.push(...(await gapsDuring(page, () => page.keyboard.press('1').then(() => page.waitForTimeout(1100)))));
    await page.locator('header [data-repeats]').first().click();
    await page.waitForTimeout(1000);
  }
  return gaps;
}

const scoring = ({ page }: Running) =>
  page.click('[data-test=way-back]').then(() => gapsDuring(page, () => page.waitForTimeout(20_000)));

/** From pointing at the arrow until the pawn has arrived. */
async function pushes({ page }: Running): Promise<number[]> {
  const gaps: number[] = [];
  const middle = async (selector: string) => {
    const box = await page.locator(selector).last().boundingBox();
    return box ? ([box.x + box.width / 2, box.y + box.height / 2] as const) : ([0, 0] as const);
  };
  for (const place of ['top 1', 'left 3', 'top 3', 'left 5', 'top 5', 'left 1', 'top 1', 'left 3']) {
    const arrow = await middle(`[data-place="${place}"]`);
    gaps.push(...(await gapsDuring(page, () => page.mouse.click(...arrow).then(() => page.waitForTimeout(350)))));
    await page.mouse.click(...(await middle('.reachable')));
    const confirm = await middle('[data-test=confirm]');
    gaps.push(...(await gapsDuring(page, () => page.mouse.click(...confirm).then(() => page.waitForTimeout(700)))));
    await page.locator('main[aria-busy=false]').waitFor();
  }
  return gaps;
}

async function shareOfACore({ app, page }: Running): Promise<number> {
  const seconds = async () =>
    sum(await app.evaluate((electron) => electron.app.getAppMetrics().map(({ cpu }) => cpu.cumulativeCPUUsage ?? NaN)));
  // Chromium tidies its memory once, within half a minute of coming to rest.
  await page.waitForTimeout(35_000);
  const before = await seconds();
  await page.waitForTimeout(REST_MS);
  return (1000 * ((await seconds()) - before)) / REST_MS;
}

export async function frames(): Promise<void> {
  const motions: [string, Sample, typeof reveals][] = [
    ['the reveal among two', { players: 2, moves: 21 }, reveals],
    ['the reveal among six', { players: 6, moves: 65 }, reveals],
    ['the scoring among four', { players: 4, moves: 99 }, scoring],
    ['a push and its walk', { game: 'labyrinth', players: 4, moves: 8 }, pushes],
  ];
  for (const [name, sample, act] of motions) {
    const gaps = await atTable(sample, act);
    const share = (100 * gaps.filter((gap) => gap <= AIM_MS).length) / gaps.length;
    console.log(
      `  ${name}: ${share.toFixed(1)}% within ${AIM_MS} ms, median ${ms(median(gaps))}, 95th percentile ${ms(percentile(gaps, 0.95))} (${gaps.length} frames)`,
    );
  }
}

export async function idle(): Promise<void> {
  for (const game of ['faraway', 'labyrinth']) {
    const share = await atTable({ game, players: 4, moves: 20 }, shareOfACore);
    console.log(`  ${game}: ${(100 * share).toFixed(2)}% of a core, all processes together`);
  }
}
