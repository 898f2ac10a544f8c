import { range } from '../../src-main/base/lists';
import { CHEATS, dueAt, enterAs, fillDayForm, playDue, startDay, submitDayForm } from '../drive/day';
import { both, click, home, type Scene } from './stage';

const form =
  (groups: number): Scene =>
  async (stage) => {
    await home(stage);
    await fillDayForm(
      stage,
      range(groups, 1)
        .map((n) => `Team ${n}`)
        .join('\n'),
    );
  };

/** In its first round, with a table in each state. The programs stay until the server stops. */
export const dayUnderWay =
  (groups: number): Scene =>
  async (stage) => {
    await form(groups)(stage);
    await submitDayForm(stage, stage.home);
    const url = await startDay(stage);
    const due = await Promise.all(range(groups / 2, 1).map((table) => dueAt(stage, table)));
    for (const [table, game] of due.entries()) {
      const second = { room: game.room.replace(/1$/, '2'), names: game.names.toReversed() };
      if (table === 1) await playDue(url, game, [CHEATS]);
      else if (table % 4 === 0) await playDue(url, game).then(() => playDue(url, second));
      else if (table % 4 === 3) await enterAs(url, game.room, game.names[0], true);
      else
        await playDue(url, game).then(() => void playDue(url, second, [{ move: () => new Promise(() => undefined) }]));
    }
    await stage.page.locator('.pairing.running').first().waitFor();
    await stage.page.waitForTimeout(1000);
  };

export const stopDay: Scene = async ({ page }) => {
  await page.locator('[data-test=stop]').click();
  await page.locator('dialog .primary').click();
  await page.locator('[data-test=run]').waitFor();
};

export const DAY_SCENES: Record<string, Scene> = {
  'day-form': form(12),
  'day-pairings': dayUnderWay(32),
  'day-ruling': both(({ page }) => page.locator('[data-test=pairing]').nth(1).click(), click('[data-test=overrule]')),
  'day-standings': both(({ page }) => page.keyboard.press('Escape'), click('input[value=standings]')),
  'day-stopped': both(click('input[value=pairings]'), stopDay),
};
