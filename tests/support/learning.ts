import { expect } from 'vitest';
import { Random } from '../../src-main/base/random';
import { moduleOf } from '../../src-main/games/lookup';
import { lessonGame } from '../../src-main/learning';
import { fits } from '../../src-main/learning/lesson-guide';
import { scratch } from './files';
import { instance, snapshotIn, submitIn } from './session';
import { eventually } from './waiting';

export const names = { person: 'Guest', bot: 'Bot' };

/** The states before each of the learner's moves, and the last. Free choices fall to `random`. */
export async function followScript(game, random = new Random(1)) {
  const match = await lessonGame(game, names);
  const { present } = match;
  const script = (await moduleOf(game).lesson()).script.map((moves) => [...moves]);
  const states = [];
  while (present.toMove !== null) {
    if (present.toMove === 0) states.push(present.state);
    const wanted = script[present.toMove].shift();
    match.play(random.pick(present.rules.legal(present.state).filter((move) => fits(move, wanted))));
  }
  expect(script.flat()).toEqual([]);
  expect(present.rules.result(present.state).winner).toBe(0);
  return [...states, present.state];
}

export async function quickInstance(home = scratch()) {
  const app = await instance(home);
  app.session.changeSettings(() => ({ speed: 'instant' }));
  const says = (status) => eventually(() => expect(app.session.stage.shown.learning).toMatchObject(status));
  async function move(chosen) {
    const { revision } = snapshotIn(app.session);
    submitIn(app.session, chosen);
    await app.shows({
      revision: expect.toSatisfy((now) => now > revision),
      activity: expect.stringMatching(/person|finished/),
    });
  }
  return { ...app, says, move };
}
