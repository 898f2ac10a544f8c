// Pictures of every screen, to look at: npm run screenshots -- [FOLDER] [en|de[,dark][,larger][,deuteranopia]] [WIDTHxHEIGHT] [SCENE…]
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES } from '@shared/language';
import { TEXT_SIZES, THEMES } from '@shared/settings';
import { launch, SCRIPTED } from '../drive/launch';
import { scratchFolder } from '../drive/places';
import { ON_LOOPBACK } from '../drive/phones';
import { SCENES } from './scenes';

const [folder = 'test-results/screenshots', look = 'en', size = '1366x768', ...wanted] = process.argv.slice(2);
const [width, height] = size.split('x').map(Number);
const words = look.split(',');
const home = scratchFolder();
mkdirSync(folder, { recursive: true });

const running = await launch({
  home,
  env: SCRIPTED,
  size: [width, height],
  settings: {
    language: LANGUAGES.find((one) => words.includes(one)) ?? 'en',
    theme: THEMES.find((one) => words.includes(one)) ?? 'light',
    textSize: TEXT_SIZES.find((one) => words.includes(one)) ?? 'normal',
    ...ON_LOOPBACK,
  },
});
const deficiency = (['protanopia', 'deuteranopia', 'tritanopia'] as const).find((one) => words.includes(one));
if (deficiency)
  await (
    await running.page.context().newCDPSession(running.page)
  ).send('Emulation.setEmulatedVisionDeficiency', { type: deficiency });
for (const [name, arrange] of Object.entries(SCENES)) {
  if (wanted.length > 0 && !wanted.some((start) => name.startsWith(start))) continue;
  await arrange({ ...running, home });
  await running.page.waitForTimeout(500);
  await running.page.screenshot({ path: join(folder, `${name}.png`) });
  await running.page.mouse.move(0, 0);
  await running.page.mouse.up();
  await running.page.keyboard.press('Escape');
}
await running.app.close();
rmSync(home, { recursive: true });
if (running.errors.length > 0) throw new Error(running.errors.join('\n'));
