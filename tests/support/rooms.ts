import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { english } from '@shared/translate';
import { Referee } from '../../src-main/network/relay/referee';
import { scratch } from './files';
import { planFor, recordAt, relay, SECRET } from './network';
import { instance, snapshotIn, submitIn } from './session';
import { eventually } from './waiting';

/** Two people in two windows. The host sits first, and has chosen a card. */
export async function twoWindows(url, guestUrl = url) {
  const [host, guest] = [await instance(scratch()), await instance(scratch())];
  await host.session.network.connect(planFor(url, 'Host', { role: 'host' }), SECRET);
  await guest.session.network.connect(planFor(guestUrl, 'Guest'), SECRET);
  await eventually(() => expect(host.session.network.lobby.shown.players).toHaveLength(2));
  await host.session.network.lobby.start(['Host', 'Guest'], { advanced: false });
  await host.shows({ activity: 'person' });
  await host.play();
  await guest.shows({ activity: 'person', cursor: 1 });
  return { host, guest };
}

export async function playOut(...windows) {
  const tables = () => windows.map(({ session }) => session.stage.shown.table);
  const answered = new Set();
  while (tables().some(({ activity }) => activity !== 'finished')) {
    for (const { session } of windows) {
      const { activity, revision, legal } = snapshotIn(session);
      if (activity !== 'person' || answered.has(revision)) continue;
      answered.add(revision);
      submitIn(session, legal[0]);
    }
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  return tables();
}

/** A relay with a referee. `records` are the oldest first. */
export async function refereed(limitMs) {
  const [folder, said, rescued] = [scratch(), [], []];
  const referee = new Referee(folder, limitMs, {
    say: (text) => said.push(english(text)),
    rescue: (match) => rescued.push(match),
  });
  const { url } = await relay({}, (room) => referee.watch(room));
  onTestFinished(() => referee.close());
  const paths = () =>
    readdirSync(folder)
      .filter((name) => name.endsWith('.spieltisch'))
      .map((name) => join(folder, name));
  const records = () =>
    paths()
      .map(recordAt)
      .sort((a, b) => a.startedAt.localeCompare(b.startedAt));
  return { url, said, rescued, referee, folder, paths, records, record: () => records()[0] };
}
