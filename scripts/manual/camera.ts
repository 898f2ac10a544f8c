// Takes the screenshots of the real app, sharp enough for print.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CDPSession, Page } from 'playwright';
import type { Language } from '@shared/language';
import { launch, SCRIPTED } from '../drive/launch';
import { scratchFolder } from '../drive/places';
import { ON_LOOPBACK } from '../drive/phones';
import type { Point } from './html';
import { SHOTS, type Shot } from './shots';

const WINDOW = { width: 1366, height: 720 };
const DEVICE_SCALE = 2;
/** A PDF takes a JPEG as it is. At 400 dots an inch, this quality leaves no trace in print. */
const JPEG_QUALITY = 52;
const SETTLE_MS = 700;
const BELOW_PIXELS = 22;

export interface Photo {
  /** Its name in the folder. */
  file: string;
  marks: Point[];
}

async function areaOf(page: Page, { crop, margin = 0 }: Shot) {
  if (!crop) return { x: 0, y: 0, ...WINDOW };
  const boxes = await page.locator(crop.join()).evaluateAll((all) =>
    all.map((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      return { left, top, right, bottom };
    }),
  );
  if (boxes.length === 0) throw new Error(`There is no ${crop.join()} on the screen.`);
  const x = Math.max(0, Math.min(...boxes.map(({ left }) => left)) - margin);
  const y = Math.max(0, Math.min(...boxes.map(({ top }) => top)) - margin);
  const width = Math.min(WINDOW.width, Math.max(...boxes.map(({ right }) => right)) + margin) - x;
  const height = Math.min(WINDOW.height, Math.max(...boxes.map(({ bottom }) => bottom)) + margin) - y;
  return { x, y, width, height };
}

async function photograph(page: Page, devTools: CDPSession, shot: Shot, path: string): Promise<Point[]> {
  const area = await areaOf(page, shot);
  const marks: Point[] = [];
  for (const [selector, across, down] of shot.marks ?? []) {
    const box = await page.locator(selector).first().boundingBox({ timeout: 5000 });
    if (!box) throw new Error(`${selector} is not in sight.`);
    const x = box.x + across * box.width - area.x;
    const y = down === 'below' ? area.height + BELOW_PIXELS : box.y + down * box.height - area.y;
    marks.push([(100 * x) / area.width, (100 * y) / area.height]);
  }
  const { data } = await devTools.send('Page.captureScreenshot', {
    format: 'jpeg',
    quality: JPEG_QUALITY,
    clip: { ...area, scale: 1 },
  });
  writeFileSync(path, data, 'base64');
  return marks;
}

/** With `keep`, the pictures that are already in the folder stay. */
export async function takeShots(language: Language, folder: string, keep: boolean): Promise<Record<string, Photo>> {
  if (!keep) rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const index = join(folder, 'photos.json');
  const photos: Record<string, Photo> = existsSync(index) ? JSON.parse(readFileSync(index, 'utf8')) : {};
  const wanted = Object.entries(SHOTS).filter(
    ([name]) => !photos[name] || !existsSync(join(folder, photos[name].file)),
  );
  if (wanted.length === 0) return photos;

  const home = scratchFolder();
  const running = await launch({
    home,
    env: SCRIPTED,
    size: [WINDOW.width, WINDOW.height],
    settings: { ...ON_LOOPBACK, language, theme: 'light' },
  });
  const { app, page, errors } = running;
  try {
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Emulation.setDeviceMetricsOverride', {
      ...WINDOW,
      deviceScaleFactor: DEVICE_SCALE,
      mobile: false,
    });
    for (const [name, shot] of wanted) {
      await shot.scene({ ...running, home });
      await page.waitForTimeout(SETTLE_MS);
      const file = `${name}.jpg`;
      const path = join(folder, file);
      if (shot.picture) writeFileSync(path, await shot.picture({ ...running, home }, JPEG_QUALITY));
      photos[name] = { file, marks: shot.picture ? [] : await photograph(page, devTools, shot, path) };
      writeFileSync(index, JSON.stringify(photos));
      await page.mouse.move(0, 0);
      await page.keyboard.press('Escape');
    }
  } finally {
    await app.close();
    rmSync(home, { recursive: true });
  }
  if (errors.length > 0) throw new Error(errors.join('\n'));
  return photos;
}
