import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { range } from '../../src-main/base/lists';
import { DEFAULT_SETTINGS } from '../../src-main/storage/default-settings';
import { exclusively } from '../../src-main/storage/lock';
import { fixturePath, scratch } from '../support/files';
import { instance, PLAN } from '../support/session';

describe('settings', () => {
  it.each(['', '\0\0\0\0\0', '[]'])('that are damaged are set aside: %j', async (content) => {
    const home = scratch();
    writeFileSync(join(home, 'settings.json'), content);
    const { session, notices } = await instance(home);
    expect(session.settings.current.language).toBe('system');
    expect(notices[0]).toContain('set aside');
    const aside = readdirSync(home).find((name) => name.includes('.damaged-'));
    expect(readFileSync(join(home, aside), 'utf8')).toBe(content);
  });

  it('keep what another instance, or a later release, has written', async () => {
    const home = scratch();
    writeFileSync(join(home, 'settings.json'), '{"future": 1}');
    const [first, second] = [await instance(home), await instance(home)];
    await first.session.settings.update(() => ({ language: 'de' }));
    await second.session.settings.update(() => ({ speed: 'fast' }));
    expect((await instance(home)).session.settings.current).toMatchObject({
      future: 1,
      language: 'de',
      speed: 'fast',
    });
  });

  it('of format 1, as released, open whole', async () => {
    const home = scratch();
    const stored = readFileSync(fixturePath('settings-v1.json'), 'utf8');
    writeFileSync(join(home, 'settings.json'), stored);
    expect((await instance(home)).session.settings.current).toMatchObject(JSON.parse(stored));
  });

  it('lose only what is wrong, which is told once and kept in a copy', async () => {
    const home = scratch();
    const good = { name: 'Mine', command: 'mybot', later: true };
    const text = JSON.stringify({
      language: 7,
      speed: 'fast',
      later: { a: 1 },
      bots: [{ name: 'Broken' }, good],
      network: { server: 'host:1', pauseMs: 'long', later: 2, dialect: { refill: 'middle', sanctuaries: 'any' } },
    });
    writeFileSync(join(home, 'settings.json'), text);
    const { session, notices } = await instance(home);
    const { network } = DEFAULT_SETTINGS;
    expect(session.settings.current).toEqual({
      ...DEFAULT_SETTINGS,
      speed: 'fast',
      later: { a: 1 },
      bots: [good],
      network: { ...network, server: 'host:1', later: 2, dialect: { refill: 'auto', sanctuaries: 'any' } },
    });
    expect(notices).toEqual([expect.stringMatching(/^4 settings.*“language” must be.*“bots\[0\].command” is missing/)]);
    expect(readFileSync(/is (\S+)\.$/.exec(notices[0])[1], 'utf8')).toBe(text);
    const next = await instance(home);
    expect([next.notices, next.session.settings.current]).toEqual([[], session.settings.current]);
  });

  it('keep the own bots, whichever other key is wrong or missing', async () => {
    const stored = JSON.parse(readFileSync(fixturePath('settings-v1.json'), 'utf8'));
    const changes = (object) =>
      Object.keys(object).flatMap((key) => [null, undefined, -1.5].map((value) => ({ ...object, [key]: value })));
    for (const changed of [...changes(stored), ...changes(stored.network).map((network) => ({ ...stored, network }))]) {
      const home = scratch();
      writeFileSync(join(home, 'settings.json'), JSON.stringify({ ...changed, bots: stored.bots }));
      expect((await instance(home)).session.settings.current.bots).toEqual(stored.bots);
    }
  });

  it('keep every change that several instances make at the same moment', async () => {
    const home = scratch();
    const instances = await Promise.all(range(6).map(() => instance(home)));
    await Promise.all(instances.map(({ session }, i) => session.settings.update(() => ({ [`key${i}`]: i }))));
    expect((await instance(home)).session.settings.current).toMatchObject(
      Object.fromEntries(range(6).map((i) => [`key${i}`, i])),
    );
  });

  it.each([true, ['nonsense']])(
    'lose a remembered set-up whose variants are %j, and nothing else',
    async (variants) => {
      const home = scratch();
      const plans = [
        { ...PLAN, options: { variants } },
        { ...PLAN, game: 'labyrinth', options: {} },
      ];
      writeFileSync(join(home, 'settings.json'), JSON.stringify({ speed: 'fast', plans }));
      const { session, notices } = await instance(home);
      expect(session.settings.current).toMatchObject({ speed: 'fast', plans: plans.slice(1) });
      expect(notices).toEqual([expect.stringContaining('variant')]);
    },
  );

  it.each(['', '{"bots": 1}'])(
    'are written again from what the app knows when their file turns into %j',
    async (damage) => {
      const home = scratch();
      const { session } = await instance(home);
      const bots = [{ name: 'Mine', command: 'true' }];
      await session.settings.update(() => ({ bots, speed: 'fast' }));
      writeFileSync(join(home, 'settings.json'), damage);
      await session.closeGame();
      expect((await instance(home)).session.settings.current).toMatchObject({ bots, speed: 'fast' });
    },
  );

  it('wait for a living holder of the lock, and leave its lock alone', async () => {
    const home = scratch();
    const { session } = await instance(home);
    const order = [];
    let writing;
    await exclusively(join(home, 'settings.json'), async () => {
      writing = session.settings.update(() => ({ speed: 'fast' })).then(() => order.push('written'));
      // Longer than a dead holder's lock is respected.
      await sleep(6000);
      order.push(...readdirSync(home));
    });
    await writing;
    expect(order).toEqual(['settings.json.lock', 'written']);
  });

  it('are saved although a dead instance has left its lock', async () => {
    const home = scratch();
    mkdirSync(join(home, 'settings.json.lock'));
    await (await instance(home)).session.settings.update(() => ({ speed: 'fast' }));
    expect([readdirSync(home), (await instance(home)).session.settings.current.speed]).toEqual([
      ['settings.json'],
      'fast',
    ]);
  });
});
