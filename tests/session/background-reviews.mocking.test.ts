import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { storeOnDay } from '../../scripts/drive/history';
import { sampleGame } from '../../scripts/drive/records';
import { Cores } from '../../src-main/bots/cores';
import { REVIEW_METHOD } from '../../src-main/study/stored-review';
import { scratch } from '../support/files';
import { askingAbout } from '../support/players';
import { eventually } from '../support/waiting';

const asked = vi.hoisted(() => ({ specs: [] }));

vi.mock('../../src-main/study/analyst', async () => {
  const { Analyst: Telling } = await import('../support/telling-analyst');
  class Analyst extends Telling {
    constructor(spec) {
      super();
      asked.specs.push(spec);
    }

    async rate(...question) {
      return (await super.rate(...question)).reverse();
    }
  }
  return { Analyst };
});

async function homeWithGames() {
  const home = scratch();
  const samples = [
    { moves: 99 },
    { moves: 99, seed: 2 },
    { moves: 9, seed: 3 },
    { moves: 99, seed: 4, bots: ['casual', 'casual'] },
  ];
  samples.forEach((sample, day) => storeOnDay(home, sampleGame(sample), day));
  const app = await askingAbout(home);
  onTestFinished(() => app.session.reviews.stop());
  asked.specs = [];
  return { ...app, folder: join(home, 'games'), reviewed: async () => (await app.profile('Mara')).habits.games };
}

describe('the background', () => {
  it('reviews the finished games of people, and changes none of their files', async () => {
    const { session, folder, reviewed, stored, call, shows, profile } = await homeWithGames();
    const contents = () => readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
    const [before, listed] = [contents(), await stored()];
    session.reviews.start(0);
    await eventually(async () => expect(await reviewed()).toBe(2));
    expect(asked.specs).toEqual(Array(2).fill(expect.objectContaining({ threads: 1, isInBackground: true })));
    expect(contents()).toEqual(expect.arrayContaining(before));
    expect(await stored()).toEqual(listed);

    const { games, habits } = await profile('Mara');
    expect(games).toBe(2);
    await call('continueGame', { id: habits.habits[0].worst.id });
    await shows({ cursor: 32 });
    expect(session.stage.open().match.review.method).toBe(REVIEW_METHOD);
    expect((await call('review', { action: 'look' })).answer.missing).toBe(0);
    expect(readdirSync(folder)).toHaveLength(5);
  });

  it('does nothing until it is switched on', async () => {
    const { session, reviewed, call } = await homeWithGames();
    await call('setPreferences', { reviewsInBackground: false });
    session.reviews.start(0);
    expect([await reviewed(), asked.specs]).toEqual([0, []]);
    await call('setPreferences', { reviewsInBackground: true });
    await eventually(async () => expect(await reviewed()).toBe(2));
  });
});

it('work in the background waits for free cores, and starts over after a claim', async () => {
  const cores = new Cores(1);
  const tries = [];
  let release = cores.claim();
  const work = (signal) => (tries.push(signal) === 1 ? sleep(1e6, null, { signal }) : Promise.resolve('done'));
  const done = cores.whenFree(work, new AbortController().signal);
  await sleep(20);
  expect(tries).toHaveLength(0);
  release();
  await eventually(() => expect(tries).toHaveLength(1));
  release = cores.claim();
  await sleep(20);
  expect(tries.map(({ aborted }) => aborted)).toEqual([true]);
  release();
  expect(await done).toBe('done');
});
