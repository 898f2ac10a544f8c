// Damaged input of every kind that comes from outside.
import { openApp } from '../support/app';
import { Tally, type Drill } from '../support/drill';
import { homeWith } from '../support/home';
import { botAnswers } from './bot-answers';
import { clientFrames, heldGameFrames, returnFrames } from './client-frames';
import { dealCodes } from './deal-codes';
import type { Part } from './part';
import { records } from './records';
import { relayFrames } from './relay-frames';
import { sideFiles } from './side-files';
import { tournamentFolders } from './tournament-folders';

/** Each with its share of the count. */
const PARTS: [name: string, share: number, part: Part][] = [
  ['records', 0.43, records],
  ['deal codes', 0.2, dealCodes],
  ['bot answers', 0.08, botAnswers],
  ['frames to the relay', 0.2, relayFrames],
  ['frames to a client', 0.01, clientFrames],
  ['frames to a client that comes back', 0.01, returnFrames],
  ['frames of a held game', 0.02, heldGameFrames],
  ['summaries, changes, settings and defaults', 0.03, sideFiles],
  ['tournament folders', 0.02, tournamentFolders],
];

export const mutations: Drill = {
  count: 7500,
  unit: 'mutations',
  async run(run) {
    for (const [name, share, part] of PARTS) {
      const app = await openApp(run.machine, homeWith(run.machine, { speed: 'instant' }));
      await app.page.emulateMedia({ reducedMotion: 'reduce' });
      const [count, outcomes] = [Math.ceil(run.count * share), new Tally()];
      await part({ ...run, count }, app, outcomes).catch((error) => run.fault(`${name}: ${error.stack}`, app.home));
      for (const error of app.takeErrors()) run.fault(`${name}: ${error}`);
      app.child.kill('SIGKILL');
      console.log(`${count} ${name}. ${outcomes}`);
    }
  },
};
