// How soon a player's page is drawn, with few games and with many.
import { rmSync } from 'node:fs';
import { range } from '../../src-main/base/lists';
import { storeOnDay } from '../drive/history';
import { launch, SCRIPTED } from '../drive/launch';
import { scratchFolder } from '../drive/places';
import { sampleGame } from '../drive/records';
import { median, ms } from './statistics';

const COUNTS = [50, 5000];
const STARTS = 5;
const GAMES_A_DAY = 5;

/** All are finished, on deals of their own, and have the same first player. */
function homeWith(count: number): string {
  const home = scratchFolder();
  for (const seed of range(count))
    storeOnDay(home, sampleGame({ seed, players: 2 + (seed % 3), moves: 99 }), seed / GAMES_A_DAY);
  return home;
}

/** From the press until all games are counted and the page is drawn; then the same for a filter. */
async function timesIn(home: string): Promise<number[]> {
  const { app, page } = await launch({ home, env: SCRIPTED, settings: { reviewsInBackground: false } });
  async function timed(press: () => Promise<unknown>, isDone: string): Promise<number> {
    const began = performance.now();
    await press();
    await page.waitForFunction((selector) => document.querySelector(selector), isDone, { timeout: 0 });
    return performance.now() - began;
  }
  await page.locator('[data-test=players]').waitFor();
  const opening = await timed(
    () => page.locator('[data-test=players]').dispatchEvent('click'),
    '.players[aria-busy=false]:not(:has(nav [role=status])) [data-test=history-line]',
  );
  const filtering = await timed(
    () => page.getByRole('combobox', { name: 'Rating' }).press('End'),
    '.players:not(:has([data-test=history-line]))',
  );
  await app.close();
  return [opening, filtering];
}

export async function playerPages(): Promise<void> {
  for (const count of COUNTS) {
    const home = homeWith(count);
    const [first] = await timesIn(home);
    const times: number[][] = [];
    while (times.length < STARTS) times.push(await timesIn(home));
    const [opening, filtering] = [0, 1].map((i) => ms(median(times.map((one) => one[i]))));
    console.log(`  ${count} games: opens in ${opening}, filters in ${filtering}; with no summary yet, ${ms(first)}`);
    rmSync(home, { recursive: true });
  }
}
