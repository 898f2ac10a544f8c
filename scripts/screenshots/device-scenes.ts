import type { Browser, Page } from 'playwright';
import { launchChromium, newDevice, PHONE, pickOnPhone, scan, startTable } from '../drive/phones';
import { home, type Scene, type Stage } from './stage';

const CLOSED = { advanced: false, variants: ['closed'] };

/** The codes for three people, beside a bot. */
export const invitations: Scene = async (stage) => {
  await home(stage);
  await startTable(stage.page, 'faraway', ['device', 'device', 'device', 'casual'], CLOSED);
  await stage.page.locator('dialog [data-link]').first().waitFor();
};

async function picturesIn(browser: Browser, { page: screen }: Stage): Promise<Buffer[]> {
  const locale = await screen.evaluate(() => document.documentElement.lang);
  await startTable(screen, 'faraway', ['device', 'casual', 'casual'], CLOSED);
  const phone = await scan(screen, 0, await newDevice(browser, { ...PHONE, locale, reducedMotion: 'reduce' }));
  const pictures: Buffer[] = [];
  const take = async (page: Page) => (await page.waitForTimeout(500), pictures.push(await page.screenshot()));
  for (let turn = 0; turn < 9; turn++) {
    await phone.locator('[data-test=confirm][aria-disabled=true]').waitFor();
    await phone.locator('.pickable').first().waitFor();
    const confirm = await pickOnPhone(phone);
    if (turn === 8) await take(phone);
    await confirm.tap();
    await phone.waitForTimeout(500);
  }
  await phone.locator('[data-test=centre]').waitFor();
  await take(phone);
  await phone.locator('[data-test=page-table]').tap();
  await take(phone);
  await startTable(screen, 'labyrinth', ['device', 'casual'], { cards: null });
  await phone.locator('[data-place="top 1"]').tap();
  await take(phone);
  return pictures;
}

/** Four phones side by side, as a JPEG: a choice, a turn to collect, the other players, and the Labyrinth. */
export async function phonesPicture(stage: Stage, quality: number): Promise<Buffer> {
  const browser = await launchChromium();
  try {
    const pictures = await picturesIn(browser, stage);
    const sheet = await browser.newPage({ viewport: { width: 1640, height: 664 }, deviceScaleFactor: 1.5 });
    const style = 'width: 360px; border: 12px solid #27222b; border-radius: 30px';
    const images = pictures.map(
      (png) => `<img style="${style}" src="data:image/png;base64,${png.toString('base64')}">`,
    );
    await sheet.setContent(`<body style="margin: 0; display: flex; justify-content: space-between">${images.join('')}`);
    return await sheet.screenshot({ type: 'jpeg', quality });
  } finally {
    await browser.close();
  }
}
