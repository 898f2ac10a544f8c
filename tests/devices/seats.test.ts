// Who gets a seat on another device, what it may do there, and how it keeps it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { CALLS } from '@shared/ipc';
import { LIMITS } from '../../src-main/devices/limits';
import { SeatBook } from '../../src-main/devices/seat-book';
import { ownAddresses } from '../../src-main/network/addresses';
import { device, hostAt } from '../support/devices';
import { eventually } from '../support/waiting';

afterEach(() => vi.restoreAllMocks());

async function twoPhones(more) {
  const host = await hostAt();
  await host.newGame(['device', 'device'], more);
  return { host, phones: [await host.seat(0), await host.seat(1)] };
}

describe('listening', () => {
  it('begins with the first seat on a device, and ends with the last or with the table', async () => {
    const host = await hostAt();
    await host.newGame(['screen', 'screen']);
    expect(host.status()).toBeNull();
    for (const end of [() => host.call('moveSeat', { seat: 1, to: 'screen' }), () => host.session.closeGame()]) {
      await host.call('moveSeat', { seat: 1, to: 'device' });
      const phone = await host.seat(1);
      await end();
      await phone.closed;
      expect(host.status()).toBeNull();
    }
  });

  it('is only on an address of this computer', async () => {
    const { host } = await twoPhones();
    expect((await host.call('chooseAddress', { address: '0.0.0.0' })).refusal.key).toBe('server.noSuchAddress');
    expect(host.status().host).toMatch(/^127\.0\.0\.1:\d+$/);
  });

  it('prefers the network of a home to a public, a virtual and the loopback one', () => {
    const at = (address, internal = false) => [{ family: 'IPv4', address, internal }];
    const all = ownAddresses({
      lo: at('127.0.0.1', true),
      docker0: at('172.17.0.1'),
      eth0: at('203.0.113.5'),
      wlan0: [{ family: 'IPv6', address: 'fe80::1' }, ...at('192.168.1.20')],
    });
    expect(all.map(({ address, reach }) => `${address} ${reach}`)).toEqual([
      '192.168.1.20 private',
      '203.0.113.5 public',
      '172.17.0.1 private',
      '127.0.0.1 loopback',
    ]);
  });
});

describe('an invitation', () => {
  it('seats the first device that brings it, and then leaves the screen', async () => {
    const host = await hostAt();
    await host.newGame(['device', 'device']);
    const [token, { code }] = [host.tokenOf(0), host.status().seats[0].invitation];
    expect((await host.seat(0)).table.people).toEqual([0]);
    await eventually(() => expect(host.session.stage.shown.devices.seats[0]).toMatchObject({ invitation: null }));
    const refusals = await Promise.all(
      [{ token }, { code }, {}].map(async (hello) => (await host.visit(hello)).dismissal()),
    );
    expect(refusals).toEqual(['staleLink', 'wrongCode', 'noSeat']);
  });

  it('has a code that can be typed in any case, with spaces', async () => {
    const host = await hostAt();
    await host.newGame(['screen', 'device']);
    const { code } = host.status().seats[0].invitation;
    await (await host.visit({ code: ` ${code.slice(0, 3).toLowerCase()}-${code.slice(3)} ` })).shows({ people: [1] });
  });

  it('has a code that expires, and that cannot be found by trying', () => {
    const now = vi.spyOn(performance, 'now').mockReturnValue(0);
    const book = new SeatBook([{ seat: 0, device: null }]);
    const tryCode = (code, from) => book.seatFor({ key: 'k', code }, from);
    const { code: old } = book.invitationTo(0);
    book.renewCodes();
    const { code } = book.invitationTo(0);
    const tries = Array.from({ length: 6 }, () => tryCode(old, 'one'));
    expect([...tries, tryCode(code, 'one')]).toEqual([...Array(5).fill('wrongCode'), 'tooManyTries', 'tooManyTries']);
    for (let other = 0; other < LIMITS.allTries.burst; other++) tryCode('', `other ${other}`);
    expect(tryCode(code, 'new')).toBe('tooManyTries');
    now.mockReturnValue(60_000);
    expect(tryCode(code, 'one')).toBe(0);
  });

  it('to another seat moves a device there, and frees its old one', async () => {
    const host = await hostAt();
    await host.newGame(['device', 'device']);
    const first = await host.seat(0);
    await host.seat(1, { key: first.key });
    await first.closed;
    expect(host.status().seats.map(({ invitation }) => invitation === null)).toEqual([false, true]);
  });
});

describe('every row of the call table', () => {
  it('is refused to a seat, but for those about its own play', async () => {
    const { phones } = await twoPhones();
    const replies = await Promise.all(Object.keys(CALLS).map(async (name) => [name, await phones[0].call(name, 7)]));
    const allowed = replies.filter(([, { refusal }]) => refusal.key !== 'shell.forbiddenCall').map(([name]) => name);
    expect(allowed.sort()).toEqual(['hint', 'judgePad', 'peek', 'pencil', 'play', 'stopHint']);
    for (const name of ['peek', 'pencil'])
      expect(await phones[0].call(name, { seat: 1, revision: phones[0].table.revision, wishes: [] })).toHaveProperty(
        'refusal',
      );
    for (const name of ['constructor', '__proto__'])
      expect((await phones[0].call(name)).refusal.key).toBe('shell.unknownCall');
  });

  it('is refused to a stranger, who is told nothing of the game or the user', async () => {
    const { host } = await twoPhones();
    await host.call('addBot', { name: 'Mine', command: 'secret-command' });
    for (const name of Object.keys(CALLS)) {
      for (const hello of [null, {}]) {
        const stranger = await host.visit(hello);
        stranger.socket.send(JSON.stringify({ id: 1, name, args: 'null' }));
        await stranger.closed;
        expect(stranger.heard.map(({ type }) => type).filter((type) => type !== 'beat')).toEqual([
          'environment',
          'dismissed',
        ]);
        expect(JSON.stringify(stranger.heard)).not.toMatch(/Mine|secret-command|127\.0/);
      }
    }
  });
});

describe('a seat', () => {
  it('comes back to its device after a break, and no move counts twice', async () => {
    const { host, phones } = await twoPhones();
    const { revision, legal } = phones[1].table;
    await phones[1].play();
    phones[1].socket.terminate();
    const again = await (await host.visit({ key: phones[1].key })).seated();
    expect(await again.call('play', { revision, move: legal[1] })).toMatchObject({ isOutdated: true });
    await again.shows({ own: { secret: legal[0].card } });
  });

  it('comes back after a restart, with a card that was chosen before its turn, and the file holds no key', async () => {
    const { host, phones } = await twoPhones();
    const [{ card }] = phones[1].table.legal;
    await phones[1].play();
    await phones[1].shows({ own: { secret: card } });
    const { host: address } = host.status();
    await host.session.closeGame();
    expect(await phones[0].dismissal()).toBe('closed');
    const [file] = readdirSync(join(host.home, 'devices'));
    expect(readFileSync(join(host.home, 'devices', file), 'utf8')).not.toContain(phones[0].key);

    const next = await hostAt(host.home);
    await next.call('continueGame', { id: (await next.stored())[0].id });
    const [first, second] = await Promise.all(phones.map(async ({ key }) => (await device(address, { key })).seated()));
    await second.shows({ own: { secret: card } });
    await first.shows({ activity: 'person' });
    await first.play();
    await next.shows({ cursor: 2 });
    const shown = next.events
      .filter(({ game }) => game)
      .map(({ game }) => game.table.view.players.flatMap(({ hand }) => hand));
    expect(new Set(shown.flat())).toEqual(new Set([null]));
  });

  it('can be given to another device, or back to the big screen, and the old one then hears nothing', async () => {
    const { host, phones } = await twoPhones();
    await host.call('moveSeat', { seat: 0, to: 'device' });
    await host.call('moveSeat', { seat: 1, to: 'screen' });
    for (const phone of phones) {
      expect(await phone.dismissal()).toBe('noSeat');
      expect(await (await host.visit({ key: phone.key })).dismissal()).toBe('noSeat');
    }
    await (await host.seat(0)).shows({ activity: 'person' });
    await host.shows({ people: [1], isCovered: true });
  });

  it('stays with its device in the next game of the same name, wherever that sits', async () => {
    const { host, phones } = await twoPhones();
    await host.call('playAgain', { swapped: true, anyway: true });
    await (await host.visit({ key: phones[0].key })).shows({ people: [1] });
    await host.newGame(['screen', 'device']);
    await (await host.visit({ key: phones[1].key })).shows({ people: [1] });
    expect(await (await host.visit({ key: phones[0].key })).dismissal()).toBe('noSeat');
  });

  it('has a clock that runs only while its device is there', async () => {
    const { host, phones } = await twoPhones({ clock: { per: 'game', ms: 600_000 } });
    await host.shows({ clock: { running: { seat: 0 } } });
    phones[0].socket.terminate();
    await host.shows({ clock: { running: null } });
  });
});

it('a game on devices is a local one: rated for each, and then forgotten by them', async () => {
  const { host, phones } = await twoPhones();
  while (host.session.stage.shown.table.result === null) {
    const phone = await eventually(() => {
      const due = phones.find(({ table }) => table.activity === 'person' || table.result);
      return (expect(due).toBeDefined(), due);
    });
    const { revision, result } = phone.table;
    if (result) break;
    await phone.play();
    await eventually(() => expect(phone.table.revision).not.toBe(revision));
  }
  await host.session.closeGame();
  expect((await host.profile('B')).history).toMatchObject([{ unrated: [], skill: { mu: expect.any(Number) } }]);
  expect(readdirSync(join(host.home, 'devices'))).toEqual([]);
});
