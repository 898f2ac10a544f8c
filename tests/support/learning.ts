import { expect } from 'vitest';
import { Random } from '../../src-main/base/random';
import { moduleOf } from '../../src-main/games/lookup';
import { lessonGame } from '../../src-main/learning';
import { fits } from '../../src-main/learning/lesson-guide';
import { scratch } from './files';
import { instance } from './session';
import { eventually } from './waiting';

export const names = { person: 'Guest', bot: 'Bot' };

/** The states before each of the learner's moves, and the last. Free choices fall to `random`. */
export async function followScript(game, random = new Random(1)) {
  const { history } = await lessonGame(game, names);
  const script = (await moduleOf(game).lesson()).script.map((moves) => [...moves]);
  const states = [];
  while (history.toMove !== null) {
    if (history.toMove === 0) states.push(history.state);
    const wanted = script[history.toMove].shift();
    history.play(random.pick(history.rules.legal(history.state).filter((move) => fits(move, wanted))));
  }
  expect(script.flat()).toEqual([]);
  expect(history.rules.result(history.state).winner).toBe(0);
  return [...states, history.state];
}

export async function quickInstance(home = scratch()) {
  const app = await instance(home);
  app.controller.changeSettings(() => ({ speed: 'instant' }));
  const says = (status) => eventually(() => expect(app.controller.shown.learning).toMatchObject(status));
  async function move(chosen) {
    const { revision } = app.controller.loop;
    app.controller.loop.submit(revision, chosen);
    await app.shows({
      revision: expect.toSatisfy((now) => now > revision),
      activity: expect.stringMatching(/person|finished/),
    });
  }
  return { ...app, says, move };
}
