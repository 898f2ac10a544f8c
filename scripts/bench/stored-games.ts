// How soon the start screen has its list, with few stored games and with many.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { _electron } from 'playwright';
import { range } from '../../src-main/base/lists';
import { toRecord } from '../../src-main/record/write';
import { recordText } from '../../src-main/storage/record-file';
import { ROOT, scratchFolder } from '../drive/places';
import { sampleGame } from '../drive/records';
import { median, ms } from './statistics';

const COUNTS = [20, 5000];
const STARTS = 7;

function homeWith(count: number): string {
  const home = scratchFolder();
  mkdirSync(join(home, 'games'));
  const games = range(50).map((seed) => sampleGame({ seed, moves: seed % 5 === 0 ? 9 : 99 }));
  for (const i of range(count)) {
    const game = Object.assign(games[i % games.length], { id: `game-${i}` });
    writeFileSync(join(home, 'games', `2026-01-01-${i}.spieltisch`), recordText(toRecord(game)));
  }
  return home;
}

/** From the start of the process until the first game is listed, and how long it then takes to read the rest. */
async function listedAfter(home: string): Promise<{ listed: number; complete: number }> {
  const began = performance.now();
  const app = await _electron.launch({
    args: ['--disable-gpu', ROOT],
    env: { ...(process.env as Record<string, string>), SPIELTISCH_HOME: home },
  });
  const page = await app.firstWindow();
  await page.waitForFunction(() => document.querySelector('[data-test=stored-game]'));
  const listed = performance.now() - began;
  while (!existsSync(join(home, 'cache/games-summary.json'))) await page.waitForTimeout(50);
  const complete = performance.now() - began;
  await app.close();
  return { listed, complete };
}

export async function storedGames(): Promise<void> {
  const homes = COUNTS.map(homeWith);
  await listedAfter(homes[0]); // fills the system's caches
  for (const hasSummary of [false, true]) {
    const times = homes.map((): { listed: number; complete: number }[] => []);
    for (let start = 0; start < STARTS; start++) {
      for (const [i, home] of homes.entries()) {
        if (!hasSummary) rmSync(join(home, 'cache/games-summary.json'), { force: true });
        times[i].push(await listedAfter(home));
      }
    }
    const [few, many] = times.map((all) => median(all.map(({ listed }) => listed)));
    const rebuilt = hasSummary ? '' : `; all read after ${ms(median(times[1].map(({ complete }) => complete)))}`;
    console.log(
      `  ${hasSummary ? 'with' : 'without'} a summary: ${COUNTS[0]} games ${ms(few)}, ${COUNTS[1]} games ${ms(many)}, ${(many / few).toFixed(2)} times${rebuilt}`,
    );
  }
  for (const home of homes) rmSync(home, { recursive: true });
}
