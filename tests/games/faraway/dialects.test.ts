// Games against the scripted course client, with no dialect flags unless a test names them.
import { describe, expect, it } from 'vitest';
import { rules as faraway } from '../../../src-main/games/faraway/rules';
import { fromRecord } from '../../../src-main/record/read';
import { scratch } from '../../support/files';
import { rawClient, relay, seatBot } from '../../support/network';
import { playAsCoursePeer } from './course-peer';

/** A deal in which we cannot play above the peer in round 2, and so must pick first. */
const PEER_HOLDS_THE_HIGHEST = 18;

const scoresOf = (record) => faraway.result(fromRecord(record).present.state)?.scores;

async function asGuest(quirks, flags = [], home = scratch()) {
  const { url } = await relay();
  const peer = await rawClient(url, 'Peer');
  await peer.create();
  const guest = seatBot('join', url, 'We', flags, home);
  const theirs = await playAsCoursePeer(peer, 'Peer', { hosts: true, ...quirks });
  // Leaving ends our wait at once, where a real peer's silence would take a minute.
  if (theirs.stalledIn) peer.socket.close();
  return { theirs, ours: await guest.done };
}

describe('against the course’s client', () => {
  it.each([
    [false, true],
    [false, false],
    [true, true],
    [true, false],
  ])('the dialect is found, and the record replays (advanced: %s, the peer first: %s)', async (advanced, sitsFirst) => {
    const { theirs, ours } = await asGuest({ advanced, sitsFirst });
    expect([ours.status, ours.stderr, scoresOf(ours.record)]).toEqual([0, '', theirs.scores]);
    expect(ours.stdout).toContain('later centres come from the bottom');
    expect(ours.record.setup.dialect.refill).toBe('bottom');
  });

  it.each([true, false])('--refill bottom finishes the advanced variant (the peer first: %s)', async (sitsFirst) => {
    for (const seed of [1, 2]) {
      const { theirs, ours } = await asGuest({ advanced: true, sitsFirst, seed }, ['--refill', 'bottom']);
      expect([ours.status, scoresOf(ours.record)]).toEqual([0, theirs.scores]);
    }
  });

  it('a wrong guess is named as the cause, and the next game uses the other end', async () => {
    const home = scratch();
    const quirks = { picksLast: true, seed: PEER_HOLDS_THE_HIGHEST };
    const first = await asGuest(quirks, [], home);
    expect([first.theirs.stalledIn, first.ours.status]).toEqual([2, 1]);
    expect(first.ours.stderr).toMatch(/cannot play that move.*from the bottom.*next game against Peer/);
    const { theirs, ours } = await asGuest(quirks, [], home);
    expect([ours.status, scoresOf(ours.record)]).toEqual([0, theirs.scores]);
  });

  it('it reaches the relay without a path, and gets the deal only after a pause', async () => {
    const { url } = await relay();
    const host = seatBot('host', url, 'We', [
      '--advanced',
      '--pause-ms',
      '60',
      '--bot',
      'master',
      '--think-ms',
      '50',
      '--refill',
      'bottom',
    ]);
    await host.entered;
    const peer = await rawClient(new URL(url).origin, 'Peer');
    await peer.join();
    const [theirs, ours] = await Promise.all([playAsCoursePeer(peer, 'Peer'), host.done]);
    expect([ours.status, theirs.wasRushed, scoresOf(ours.record)]).toEqual([0, false, theirs.scores]);
  });
});
