import { once } from 'node:events';
import { join } from 'node:path';
import { entrant, spieltisch } from '../../scripts/drive/command';
import { startRelay } from '../../src-main/network/relay/server';
import { toRecord } from '../../src-main/record/write';
import { turnByKeys } from '../games/faraway/turns';
import { expect, expectAccessible, expectCursor, expectFits, freshTest, playOn, savedGame, test } from './fixture';

async function fillIn(page, role, fields, choices = {}, preset = null) {
  await page.getByRole('button', { name: 'Network game' }).click();
  await page.getByRole('radio', { name: role, exact: true }).check();
  await page.getByRole('radio', { name: '0 s' }).check();
  for (const [label, value] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).fill(value);
  for (const [label, value] of Object.entries(choices))
    await page.getByRole('combobox', { name: label }).selectOption(value);
  if (preset) {
    await page.locator('[data-test=variants]').click();
    await page.getByRole('radio', { name: preset }).check();
    await page.keyboard.press('Escape');
  }
  await expectFits(page);
  await page.locator('button[type=submit]').click();
}

/** One window hosts on its own relay, on loopback; the others enter what it shows. */
async function meet(start, game, hostBot, guests, preset) {
  const { page: host, app, home } = await start();
  await fillIn(
    host,
    'Host on this computer',
    { Room: 'r1', 'Your name': 'Host' },
    { 'Who can connect': '127.0.0.1', Game: game, 'Who plays': { label: hostBot } },
    preset,
  );
  const [Server, Secret] = await Promise.all(
    ['server', 'secret'].map((key) => host.locator(`[data-test=${key}]`).innerText()),
  );
  await host.getByRole('button', { name: 'Copy for a chat' }).click();
  await expect(host.getByText('Copied.')).toBeVisible();
  expect(await app.evaluate(({ clipboard }) => clipboard.readText())).toBe(
    `Server: ${Server}\nSecret: ${Secret}\nRoom: r1`,
  );
  const [pages, homes] = [[host], [home]];
  for (const [name, role, choices] of guests) {
    const guest = await start({ person: name });
    pages.push(guest.page);
    homes.push(guest.home);
    await fillIn(pages.at(-1), role, { Server, Secret, Room: 'r1', 'Your name': name }, choices);
    await expect(pages.at(-1).getByRole('status')).toContainText('Waiting for the host');
  }
  await expect(host.locator('[data-test=member]')).toHaveCount(2);
  return { pages, homes };
}

async function expectSameEnd(pages, homes) {
  const verdicts = await Promise.all(pages.map((page) => page.locator('[data-test=winner] h2').innerText()));
  expect(new Set(verdicts).size).toBe(1);
  const records = homes.map(savedGame);
  const movesOf = ({ present }) => present.steps.map(({ move }) => move);
  for (const record of records) expect([record.origin, movesOf(record)]).toEqual(['network', movesOf(records[0])]);
  // The deal is left to chance, and the players are told of a tie.
  const { rules, state } = records[0].present;
  const [one, other] = rules.result(state).scores ?? [0, 1];
  for (const page of pages)
    await expect(page.getByRole('alert').filter(one === other ? { hasNotText: 'ended level' } : {})).toHaveText([]);
}

test('two people play Faraway in two windows, and a third watches', async ({ start }) => {
  const { pages, homes } = await meet(start, 'faraway', 'Person', [
    ['Guest', 'Join'],
    ['Fan', 'Watch', { 'A turn is late after': '300000' }],
  ]);
  const [host, guest, fan] = pages;
  await expect(host.getByText('Watching: Fan')).toBeVisible();
  await host.getByRole('button', { name: 'Move seat 2 up' }).click();
  await host.getByRole('radio', { name: 'Advanced' }).check();
  await expectAccessible(host);
  await host.getByRole('button', { name: 'Start the game' }).click();
  await expect(guest.locator('h1')).toContainText('Guest, keep three');
  await expect(fan.locator('h1')).toContainText('Waiting for Guest');
  await expect(guest.locator('[data-test=save]')).toHaveAttribute('aria-disabled', 'true');
  await expect(guest.locator('[data-test=hint], [data-test=study]')).toHaveCount(0);
  for (const [name, args] of [
    ['hint', '{"revision":1}'],
    ['review', '{"action":"start"}'],
    ['copyDealCode', '{}'],
  ]) {
    expect(await guest.evaluate((call) => window.spieltisch.call(...call), [name, args])).toContain('play.locked');
  }
  await Promise.all([playOn(host, turnByKeys), playOn(guest, turnByKeys)]);
  await expectSameEnd(pages, homes);

  const [ofHost, ofGuest] = pages.map((page) => page.locator('[data-test=rematch]'));
  await ofHost.click();
  await expect(ofHost).toHaveText('Waiting for Guest…');
  await expect(ofGuest).toHaveText('Accept the rematch of Host');
  for (const page of [host, guest]) await expectFits(page);

  await host.getByRole('button', { name: 'Undo' }).click();
  await expect(host.locator('h1')).toContainText('can be replayed and studied');
  await host.keyboard.press('a');
  await expect(host.getByRole('slider')).toBeVisible();
  await expect(host.locator('[data-test=lines]')).toHaveCount(0);
});

test('a window in the background asks for attention when its turn comes, and only then', async ({ start }) => {
  const apps = [];
  const watched = async (options) => {
    const running = await start(options);
    await running.app.evaluate(({ BrowserWindow }) => {
      globalThis.flashes = [];
      Object.assign(BrowserWindow.getAllWindows()[0], {
        isFocused: () => false,
        flashFrame: (isOn) => isOn && globalThis.flashes.push(isOn),
      });
    });
    apps.push(running.app);
    return running;
  };
  const counts = () => Promise.all(apps.map((app) => app.evaluate(() => globalThis.flashes.length)));
  const {
    pages: [host, guest],
  } = await meet(watched, 'faraway', 'Person', [['Guest', 'Join']]);
  await host.getByRole('button', { name: 'Start the game' }).click();
  await expect(guest.locator('h1')).toContainText('Waiting for Host');
  await expect.poll(counts).toEqual([1, 0]);
  await turnByKeys(host, 0);
  await expect.poll(counts).toEqual([1, 1]);
  for (const app of apps)
    await app.evaluate(({ BrowserWindow }) => {
      for (const name of ['isFocused', 'flashFrame']) Reflect.deleteProperty(BrowserWindow.getAllWindows()[0], name);
    });
});

test('a room with closed hands shows each person only their own', async ({ start }) => {
  const { pages, homes } = await meet(start, 'faraway', 'Person', [['Guest', 'Join']], 'With expansions');
  await pages[0].getByRole('button', { name: 'Start the game' }).click();
  for (const [seat, page] of pages.entries()) {
    await expect(page.locator(`[data-hand="${seat}"] .card`)).toHaveCount(3);
    await expect(page.locator(`[data-hand="${1 - seat}"] .hidden`)).toHaveCount(3);
  }
  await Promise.all(pages.map((page) => playOn(page, turnByKeys)));
  await expectSameEnd(pages, homes);
});

test('two bots play the Labyrinth in two windows', async ({ start }) => {
  const { pages, homes } = await meet(start, 'labyrinth', 'Bot: Master', [
    ['Guest', 'Join', { 'Who plays': 'casual' }],
  ]);
  await pages[0].getByLabel('Treasure cards each').selectOption('3');
  await pages[0].getByRole('radio', { name: 'Drawn at random' }).check();
  await pages[0].getByRole('button', { name: 'Start the game' }).click();
  await expectSameEnd(pages, homes);

  for (const page of pages.toReversed()) {
    await page.getByRole('button', { name: 'Rematch' }).click();
    await expectFits(page);
  }
  for (const page of pages) {
    await expect(page.locator('[data-test=match]')).toHaveText(/(1 · \w+ 1|0 · \w+ 2|2 · \w+ 0)/);
    await expectFits(page);
  }
});

test('a silent player is given up on, and the report names them', async ({ start }) => {
  const {
    pages: [host, guest],
  } = await meet(start, 'faraway', 'Person', [['Guest', 'Join']]);
  await host.getByRole('button', { name: 'Start the game' }).click();
  for (const page of [host, guest]) await expect(page.getByRole('timer')).toBeVisible();
  await guest.locator('[data-test=give-up]').click({ timeout: 90_000 });
  await guest.getByRole('dialog').getByRole('button', { name: 'Stop waiting' }).click();
  await guest.locator('[data-test=match]').click();
  await expect(guest.getByRole('dialog')).toContainText('Host did not make move 1 in time.');
  await expectAccessible(guest);
});

freshTest('the projector follows a tournament, keeps names as text, and opens its games', async ({ start, home }) => {
  const folder = join(home, 'cup');
  const bots = [entrant('<b>Bold</b>', 1), entrant('=Sum', 0), 'casual'];
  const play = (deals) => once(spieltisch(home, 'tournament', ...bots, '--deals', deals, '--out', folder), 'exit');
  await play('1');
  const { page } = await start({ file: folder });
  await expect(page.locator('[data-test=played]')).toHaveText('6 games');
  await expect(page.locator('[data-test=standing]').filter({ hasText: '<b>Bold</b>' })).toHaveCount(1);
  await play('2');
  await expect(page.locator('[data-test=played]')).toHaveText('12 games');
  await expectAccessible(page);
  await page.locator('[data-test=board-game]').first().click();
  await page.locator('[data-cursor]').waitFor();
  await page.locator('header button').first().click();
  await expect(page.locator('[data-test=standing]')).toHaveCount(3);
});

test('a refusal is shown until it is put right, and the form keeps what was typed', async ({ start }) => {
  const { page } = await start();
  await fillIn(page, 'Host on this computer', { Room: 'r1', 'Your name': 'Jörg' }, { 'Who can connect': '127.0.0.1' });
  await expect(page.getByRole('alert')).toContainText('would be garbled');
  await expect(page.getByLabel('Your name')).toHaveValue('Jörg');
  await expectAccessible(page);
  await page.getByLabel('Your name').fill('Joerg');
  await page.getByRole('button', { name: 'Open the room' }).click();
  await expect(page.getByRole('button', { name: 'Leave the room' })).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

freshTest(
  'a log-out is not held up by the question whether to leave, and the game is kept',
  async ({ start, home }) => {
    const { url, close } = await startRelay({ secret: 'open', port: 0 });
    const { page, app } = await start();
    await fillIn(page, 'Host on a server', { Server: url, Secret: 'open', Room: 'r1', 'Your name': 'Host' });
    await page.locator('[data-test=member]').waitFor();
    const guest = (await start({ home: join(home, 'Guest') })).page;
    await fillIn(guest, 'Join', { Server: url, Secret: 'open', Room: 'r1', 'Your name': 'Guest' });
    await expect(page.locator('[data-test=member]')).toHaveCount(2);
    await page.getByRole('button', { name: 'Start the game' }).click();
    await playOn(page, turnByKeys, 0);
    await page.keyboard.press('1');
    await expectCursor(guest, 1);

    const exited = once(app.process(), 'exit');
    await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
    app.process().kill('SIGTERM');
    expect(await exited).toEqual([0, null]);
    expect(toRecord(savedGame(home))).toMatchObject({ cursor: 1, left: 'abandoned' });
    // The relay keeps the seat. The guest may have to collect before the host's turn comes.
    await guest.keyboard.press('1');
    await expectCursor(guest, 2);
    if (await guest.locator('[data-activity=person]').isVisible()) await turnByKeys(guest, 2);
    await expect(guest.locator('h1')).toContainText('Host has lost the connection');
    await close();
  },
);
