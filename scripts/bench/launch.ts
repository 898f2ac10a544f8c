// From starting the process to a usable start screen, against an empty window under the same probe.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT, scratchFolder } from '../drive/places';
import { sampleGame, writeGame } from '../drive/records';
import { median, ms } from './statistics';

const RUNS = 21;

/** An entry script that says so once the frame with `selector` in it is drawn. */
const probed = (entry: string, selector: string) => `
  import { app } from 'electron';
  import ${JSON.stringify(pathToFileURL(entry).href)};
  app.on('web-contents-created', (_, page) => page.once('dom-ready', async () => {
    await page.executeJavaScript(\`new Promise((done) => {
      const look = () => (document.querySelector('${selector}') ? setTimeout(done) : requestAnimationFrame(look));
      requestAnimationFrame(look);
    })\`);
    console.log('usable');
    app.exit();
  }));`;

const EMPTY = `
  import { app, BrowserWindow } from 'electron';
  app.setPath('userData', import.meta.dirname + '/empty');
  app.whenReady().then(() => new BrowserWindow({ width: 1632, height: 1020 }).loadFile(import.meta.dirname + '/empty.html'));`;

async function timeOf(script: string, home: string): Promise<number> {
  const electron = createRequire(import.meta.url)('electron') as string;
  const began = performance.now();
  const child = spawn(electron, ['--no-sandbox', '--disable-gpu', script], {
    env: { ...process.env, SPIELTISCH_HOME: home },
    stdio: ['ignore', 'pipe', 'ignore'],
    timeout: 30_000,
  });
  let time = NaN;
  child.stdout.on('data', (text) => String(text).includes('usable') && (time = performance.now() - began));
  await once(child, 'close');
  if (Number.isNaN(time)) throw new Error(`${script} showed no window.`);
  return time;
}

export async function launchTime(): Promise<void> {
  const home = scratchFolder();
  const file = (name: string, text: string) => {
    writeFileSync(join(home, name), text);
    return join(home, name);
  };
  mkdirSync(join(home, 'games'));
  for (const players of [2, 4, 6]) writeGame(join(home, 'games'), sampleGame({ players, moves: 25 }));
  file('empty.html', '<!doctype html><p>Empty</p>');
  const empty = file('probe-empty.mjs', probed(file('empty.mjs', EMPTY), 'p'));
  const ours = file('probe-app.mjs', probed(join(ROOT, 'out/main/app.js'), '[data-test=stored-game]'));

  const [emptyTimes, ourTimes]: number[][] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    emptyTimes.push(await timeOf(empty, home));
    ourTimes.push(await timeOf(ours, home));
  }
  rmSync(home, { recursive: true, maxRetries: 5 });
  const [base, own] = [median(emptyTimes), median(ourTimes)];
  console.log(
    `  empty window ${ms(base)}, start screen ${ms(own)}: ${(own / base).toFixed(2)} times (medians of ${RUNS})`,
  );
}
