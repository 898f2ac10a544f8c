// A family plays closed hands on its phones, and goes on the next day.
import { once } from 'node:events';
import { pickOnPhone, scan } from '../../scripts/drive/phones';
import { cursorOf, expect, expectAccessible, expectFits, savedGame } from '../e2e/fixture';
import { expectFitsFingers, SETTINGS, test } from '../e2e/phone-fixture';

/** Whoever has something to pick on one of the phones does, until the game is over or has `until` moves. */
async function playOnPhones(screen, phones, until = Infinity) {
  const isDone = async () =>
    (await screen.locator('[data-activity=finished]').isVisible()) || (await cursorOf(screen)) >= until;
  // The last seat first, so that cards are chosen before their turn.
  for (let turn = 1; !(await isDone()); turn++) {
    const phone = phones.at(-(turn % phones.length));
    if (!(await phone.locator('[data-test=confirm]').isVisible())) continue;
    const confirm = await pickOnPhone(phone);
    const row = await phone.locator('[data-page=own]').innerHTML();
    await confirm.tap();
    await expect.poll(() => phone.locator('[data-page=own]').innerHTML(), { intervals: [20] }).not.toBe(row);
    const cursors = () => Promise.all([screen, ...phones].map(cursorOf));
    await expect.poll(async () => new Set(await cursors()).size, { intervals: [20] }).toBe(1);
  }
}

test('four phones play a closed game through a reload and a restart, and the big screen shows no hand', async ({
  start,
  home,
  device,
}) => {
  const first = await start({ settings: SETTINGS });
  let { page: screen } = first;
  await screen.locator('[data-test=new-game]').click();
  await screen.getByRole('radio', { name: '4' }).check();
  await screen.getByRole('radio', { name: 'As in the box' }).check();
  for (const who of await screen.locator('.who').all()) await who.selectOption({ label: 'On another device' });
  await expectFits(screen);
  await screen.locator('button[type=submit]').click();

  const phones = [
    await device(),
    await device({ locale: 'fr-FR' }),
    await device({ colorScheme: 'dark' }),
    await device(),
  ];
  await expect(screen.locator('dialog svg[role=img]')).toHaveCount(4);
  await expectAccessible(screen);
  for (const seat of [0, 1, 2]) await scan(screen, seat, phones[seat]);
  await expect(screen.locator('dialog svg[role=img]')).toHaveCount(1);
  await phones[3].goto(await screen.locator('[data-test=host]').innerText());
  for (const [code, answer] of [
    ['nothing', '[data-test=standing]:has-text("No free seat")'],
    [await screen.locator('[data-test=code]').innerText(), '[data-cursor]'],
  ]) {
    await expectFitsFingers(phones[3]);
    await phones[3].locator('input').fill(code.toLowerCase());
    await phones[3].locator('input').press('Enter');
    await phones[3].locator(answer).waitFor();
  }
  await expect(screen.locator('dialog')).toHaveCount(0);
  await expect(phones[1].locator('h1')).toContainText('jouez une carte');
  await expect(phones[0]).toHaveTitle(/Your turn/);

  await playOnPhones(screen, phones, 16);
  await phones[2].reload();
  await pickOnPhone(phones[2]);
  await expect(phones[2].locator('[data-test=card-help]')).toContainText('Region');
  for (const page of [phones[2], screen]) await expectAccessible(page);
  await expectFitsFingers(phones[2]);
  await playOnPhones(screen, phones, 32);
  await expect(screen.locator(':is(.hand, .offer) .card')).toHaveCount(0);

  // One card is chosen before its turn, and one while the app is gone.
  await expect(phones[3].locator('[data-test=hand] .pickable')).toHaveCount(3);
  const lastToChoose = savedGame(home).present.state.order.slice(-2);
  const [early, late] = lastToChoose.map((seat) => phones[seat]);
  await (await pickOnPhone(early)).tap();
  await expect(screen.locator('.chosen')).toHaveCount(1);
  const confirm = await pickOnPhone(late);
  const card = Number(await late.locator('.picked').getAttribute('data-piece'));
  const exited = once(first.app.process(), 'exit');
  first.app.process().kill('SIGKILL');
  await exited;
  await expect(late.locator('[data-test=break]')).toContainText(/does not answer|ne répond pas/);
  await confirm.tap();
  ({ page: screen } = await start());
  await screen.locator('[data-test=stored-game]').first().click();
  await expect(screen.locator('.chosen')).toHaveCount(2);
  await expect(screen.locator('dialog')).toHaveCount(0);

  await playOnPhones(screen, phones);
  const { present } = savedGame(home);
  expect([present.at, present.state.players[lastToChoose[1]].regions[4]]).toEqual([64, card]);
  await expect(phones[0].locator('[data-test=winner] h2')).toHaveText(
    await screen.locator('[data-test=winner] h2').innerText(),
  );
  await phones[0].locator('[data-cell="0-9"]').tap();
  await expect(phones[0].locator('[data-test=reason]')).toBeVisible();
  await expectFitsFingers(phones[0]);
});
