// A tournament day in the window, as a tutor sets it up.
import { enterRoom, type Habits } from './group-program';
import { answerDialogs, clickMenu, type Running } from './launch';

export const DAY_SECRET = 'course';

/** On loopback, with any free port. */
export async function fillDayForm(running: Running, list: string): Promise<void> {
  const { page } = running;
  await clickMenu(running, 'day');
  await page.locator('textarea').fill(list);
  await page.locator('.groups li').first().waitFor();
  await page.locator('[data-test=address]').selectOption('127.0.0.1');
  await page.locator('[data-test=port]').fill('0');
}

export async function submitDayForm(running: Running, parent: string): Promise<void> {
  await answerDialogs(running, parent);
  await running.page.locator('button[type=submit]').click();
  await running.page.locator('[data-day]').waitFor();
}

/** Gives the address as the projector shows it. */
export async function startDay({ page }: Running): Promise<string> {
  await page.locator('[data-test=run]').click();
  await page.locator('input[type=password]').fill(DAY_SECRET);
  await page.locator('dialog button[type=submit]').click();
  await page.locator('.pairing.due').first().waitFor();
  return `ws://${await page.locator('[data-test=server]').innerText()}`;
}

/** As a group reads it off the projector. The names must differ from those in the list only by spaces. */
export async function dueAt({ page }: Running, table: number): Promise<{ room: string; names: string[] }> {
  const card = page.locator('[data-test=pairing]').nth(table - 1);
  const nameIn = async (line: string) => (await card.locator(`${line} bdi`).innerText()).replaceAll(' ', '');
  return {
    room: await card.locator('code').innerText(),
    names: [await nameIn('.line:has(.hosts)'), await nameIn('.line:not(:has(.hosts))')],
  };
}

let seed = 0;

export const enterAs = (url: string, room: string, name: string, hosts: boolean) =>
  enterRoom({ url, secret: DAY_SECRET, room, name, seed: ++seed }, hosts);

/** `habits` has the host's first. */
export async function playDue(url: string, { room, names }: { room: string; names: string[] }, habits: Habits[] = []) {
  const both = [await enterAs(url, room, names[0], true), await enterAs(url, room, names[1], false)];
  return (await Promise.all(both.map((program, side) => program.play(habits[side]))))[0];
}

export const CHEATS: Habits = { move: async (at, legal) => (at < 4 ? legal : { type: 'explore', card: 67 * 2 }) };
