// The steps that scenes are made of.
import type { Match } from '../../src-main/match/match';
import { clickMenu, openThroughMenu, type Running } from '../drive/launch';
import { sampleGame, writeGame, type Sample } from '../drive/records';

export type Stage = Running & { home: string };
export type Scene = (stage: Stage) => Promise<unknown>;

export async function home(stage: Stage) {
  await clickMenu(stage, 'closeGame');
  await stage.page.waitForTimeout(200);
  await stage.page.keyboard.press('Escape');
  await stage.page.locator('[data-test=new-game]').waitFor();
}

export const table = (sample: Sample, ...keys: string[]): Scene => opened(() => sampleGame(sample), ...keys);

export const opened =
  (game: () => Match | Promise<Match>, ...keys: string[]): Scene =>
  async (stage) => {
    await home(stage);
    await openThroughMenu(stage, writeGame(stage.home, await game()));
    await stage.page.locator('[data-cursor]').waitFor();
    for (const key of keys) {
      await stage.page.keyboard.press(key);
      await stage.page.waitForTimeout(150);
    }
  };

export const both =
  (first: Scene, next: Scene): Scene =>
  async (stage) => {
    await first(stage);
    await next(stage);
  };

export const click =
  (selector: string): Scene =>
  ({ page }) =>
    page.locator(selector).first().click();
export const menu =
  (id: string): Scene =>
  (stage) =>
    clickMenu(stage, id);
export const wait =
  (ms: number): Scene =>
  ({ page }) =>
    page.waitForTimeout(ms);
export const seen =
  (selector: string): Scene =>
  ({ page }) =>
    page.locator(selector).first().waitFor();
