import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { rules as faraway } from '../../src-main/games/faraway/rules';
import { fromRecord } from '../../src-main/record/read';
import { playAsCoursePeer } from '../games/faraway/course-peer';
import { unruly } from '../support/bots';
import { INIT, rawClient, relay, seatBot } from '../support/network';
import { eventually } from '../support/waiting';

describe('without a window', () => {
  const run = (command, url, name, ...flags) => seatBot(command, url, name, flags);
  const resultOf = (record) => faraway.result(fromRecord(record).present.state);
  const DIALECT = ['--refill', 'bottom', '--sanctuaries', 'any'];

  it.each([
    ['faraway', ['--advanced'], unruly('cheats'), 'Total'],
    ['faraway', ['--advanced', '--with', 'closed,below,stars'], 'casual', 'Total'],
    ['labyrinth', ['--cards', '2'], 'casual', 'the spare'],
    ['labyrinth', ['--with', 'boxed,anyOrder,handicap', '--stacks', '1,2,3'], 'casual', 'the spare'],
  ])('three play %s, and a failing bot still moves', async (game, flags, bot, sheet) => {
    const { url } = await relay();
    const host = run('host', url, 'A', '--game', game, '--players', '3', '--order', 'C,A,B', ...flags);
    await host.entered;
    const ends = await Promise.all(
      [host, run('join', url, 'B', '--bot', bot), run('join', url, 'C')].map(({ done }) => done),
    );
    for (const { status, stdout, record } of ends) {
      expect([status, record.seats.map(({ name }) => name)]).toEqual([0, ['C', 'A', 'B']]);
      expect(record.moves).toEqual(ends[0].record.moves.map((move) => ({ ...move, ms: expect.any(Number) })));
      expect(stdout).toContain(sheet);
    }
  });

  it.each([
    ['SIGKILL', 'crash'],
    ['SIGHUP', 'abandoned'],
  ])('has every move in its record after %s', async (signal, reason) => {
    const { url } = await relay();
    const peer = await rawClient(url, 'Host');
    await peer.create();
    const { child, out, done } = run('join', url, 'Guest');
    await peer.next('PlayerJoinedNotification');
    peer.act('InitMessage', INIT);
    peer.act('SelectedRegionCardMessage', { selectedCard: 0 });
    await eventually(() => expect(JSON.parse(readFileSync(out, 'utf8')).cursor).toBe(2));
    child.kill(signal);
    expect((await done).record).toMatchObject({ cursor: 2, ending: { reason } });
  });

  it('keeps a handicap with its player through a series', async () => {
    const { url } = await relay();
    const host = run(
      'host',
      url,
      'A',
      '--game',
      'labyrinth',
      '--with',
      'handicap',
      '--stacks',
      '1,2',
      '--games',
      '2',
      '--bot',
      'casual',
    );
    await host.entered;
    await Promise.all([host.done, run('join', url, 'B', '--games', '2', '--bot', 'casual').done]);
    const { seats, setup } = JSON.parse(readFileSync(host.out.replace(/(\.\w+)$/, '-2$1'), 'utf8'));
    expect(seats.map(({ name }, seat) => [name, setup.stacks[seat].length])).toEqual([
      ['B', 2],
      ['A', 1],
    ]);
  });

  it('plays on when the reader of its output leaves', async () => {
    const { url } = await relay();
    const host = run('host', url, 'A');
    await host.entered;
    host.child.stdout.destroy();
    const ends = await Promise.all([host.done, run('join', url, 'B').done]);
    expect(ends.map(({ status, record }) => [status, record.cursor])).toEqual([
      [0, 32],
      [0, 32],
    ]);
  });

  it('finishes as the guest of the course’s client, and gives it its pauses', async () => {
    const { url } = await relay();
    const peer = await rawClient(url, 'Peer');
    await peer.create();
    const [theirs, ours] = await Promise.all([
      playAsCoursePeer(peer, 'Peer', { hosts: true }),
      run('join', url, 'We', ...DIALECT, '--pause-ms', '60').done,
    ]);
    expect([ours.status, ours.stderr, resultOf(ours.record).scores]).toEqual([0, '', theirs.scores]);
    expect(theirs.shortestPause).toBeGreaterThan(55);
  });

  it('finishes as the host of the course’s client', async () => {
    const { url } = await relay();
    const host = run('host', url, 'We', ...DIALECT, '--advanced', '--bot', 'master', '--think-ms', '100');
    await host.entered;
    const peer = await rawClient(url, 'Peer');
    await peer.join();
    const [theirs, ours] = await Promise.all([playAsCoursePeer(peer, 'Peer'), host.done]);
    expect([ours.status, resultOf(ours.record).scores]).toEqual([0, theirs.scores]);
  });

  it('says when a peer’s move would be legal in another dialect', async () => {
    const { url } = await relay();
    const peer = await rawClient(url, 'Host');
    await peer.create();
    const guest = run('join', url, 'Guest', '--refill', 'top');
    await peer.next('PlayerJoinedNotification');
    peer.act('InitMessage', {
      ...INIT,
      players: [
        { first: 'Host', second: [0, 1, 2] },
        { first: 'Guest', second: [3, 4, 5] },
      ],
    });
    for (const [selectedCard, selectedRegionCard] of [
      [1, 6],
      [0, 67],
    ]) {
      peer.act('SelectedRegionCardMessage', { selectedCard });
      await peer.next('GameActionMessage');
      peer.act('PhaseTwoMessage', { selectedSanctuaryCard: null, selectedRegionCard });
      if (selectedCard === 1) await peer.next('GameActionMessage');
    }
    expect(await guest.done).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('For this peer, set “refill: bottom”'),
      record: { cursor: 6, ending: { reason: 'illegal-move' } },
    });
  });
});
