import { expect, it } from 'vitest';
import { askingAbout } from '../support/players';
import { PLAN } from '../support/session';

async function playOut({ controller: { loop }, shows }) {
  while (loop.snapshot().toMove !== null) {
    const { revision, legal } = loop.snapshot();
    loop.submit(revision, legal[0]);
    await shows({ revision: expect.toSatisfy((now) => now > revision) });
  }
}

const hint = ({ call, controller }) => call('hint', { revision: controller.loop.revision });
async function takeBack({ call, shows, play, controller }) {
  const { cursor } = controller.shown.table;
  await call('control', { action: 'back' });
  await shows({ cursor: cursor - 1 });
  await play(controller.loop.snapshot().legal.length - 1);
}

it.each([
  ['no help', async () => {}, []],
  ['a move taken back', takeBack, ['undo']],
  ['a hint', hint, ['hint']],
])('marks a game with %s, and study after its end changes nothing', async (_, help, unrated) => {
  const app = await askingAbout();
  await app.call('newGame', PLAN);
  await app.shows({ cursor: 0 });
  for (let i = 0; i < 3; i++) await app.play();
  await help(app);
  await playOut(app);
  const [before] = (await app.profile('A')).history;
  expect(before.unrated).toEqual(unrated);
  expect(before.skill === null).toBe(unrated.length > 0);

  app.controller.loop.browse((history) => history.seek(6));
  await app.shows({ cursor: 6 });
  await hint(app);
  await app.play(1);
  await app.controller.closeGame();
  expect((await app.profile('A')).history).toEqual([before]);
});
