import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { sampleGame, writeGame } from '../../scripts/drive/records';
import { range } from '../../src-main/base/lists';
import { rules as faraway } from '../../src-main/games/faraway/rules';
import { fromRecord } from '../../src-main/record/read';
import { toRecord } from '../../src-main/record/write';
import { REVIEW_METHOD, reviewsIn, storedReviewOf } from '../../src-main/study/stored-review';
import { closeGame } from '../games/faraway/close-game';
import { leadOfMove } from '../games/faraway/exhaustive';
import { fixturePath, scratch } from '../support/files';
import { instance } from '../support/session';
import { eventually } from '../support/waiting';

const asked = vi.hoisted(() => ({ times: 0 }));

// The real bot from round 7 on. Before that, every move is as good as can be, so that a review takes no time.
vi.mock('../../src-main/study/analyst', async (original) => {
  const { Analyst: Real } = await original();
  const { CLI } = await import('../support/files');
  class Analyst extends Real {
    constructor() {
      super({ command: { line: `"${process.execPath}" "${CLI}" bot master` }, threads: 1, seed: 1 });
    }
    async rate(rules, state, options) {
      asked.times++;
      if (state.round >= 7) return super.rate(rules, state, { ...options, thinkMs: 9000 });
      return [{ move: options.move, winChance: 1, proven: 'win', lead: 0, isLeadForced: true }];
    }
  }
  return { Analyst };
});

/** A collect of round 7 with a choice of three leads or more, of which the worst but one was played. */
function slipIn({ present }) {
  const index = [26, 27].find((at) => {
    const before = present.stateAt(at);
    const leads = [...new Set(faraway.legal(before).map((move) => leadOfMove(before, move)))].sort((a, b) => a - b);
    return (
      leads.length >= 3 &&
      leadOfMove(before, present.steps[at].move) === leads[1] &&
      leads.at(-1) - leads[1] >= 4 &&
      leads[1] - leads[0] >= 2
    );
  });
  return index ?? null;
}
const record = toRecord(closeGame(range(400).find((seed) => slipIn(closeGame(seed)) !== null)));
const index = slipIn(fromRecord(record));

async function opened(stored = record, caches = scratch()) {
  const home = scratch();
  const app = await instance(home, caches);
  await app.session.opener.begin(fromRecord(stored));
  await app.shows({ cursor: 32 });
  async function look(action = 'look') {
    const { answer, refusal } = await app.call('review', { action });
    expect(refusal).toBeUndefined();
    return answer;
  }
  async function finished() {
    await eventually(async () => expect(await look()).toMatchObject({ progress: null, missing: 0 }));
    return look();
  }
  return { ...app, look, finished, saved: () => JSON.parse(app.session.stage.open().text()) };
}

async function reviewed() {
  const app = await opened();
  await app.look('start');
  return { ...app, review: await app.finished() };
}

describe('a finished review', () => {
  it('is stored with the game, and is there at once the next time', async () => {
    const { review, saved } = await reviewed();
    expect(review.mistakes).toContain(index);
    const { look } = await opened(saved());
    asked.times = 0;
    expect(JSON.stringify((await look()).moves.map(({ reason }) => reason))).toBe(
      JSON.stringify(review.moves.map(({ reason }) => reason)),
    );
    expect(await look()).toMatchObject({ missing: 0, leads: review.leads, mistakes: review.mistakes });
    expect(asked.times).toBe(0);
  });

  it('of an opened file leaves that file alone, and is still there the next time', async () => {
    const [home, caches] = [scratch(), scratch()];
    const file = writeGame(scratch(), fromRecord(record));
    const bytes = readFileSync(file);
    async function look(action) {
      const { session, call, shows } = await instance(home, caches);
      await session.opener.openFile(file);
      await shows({ cursor: 32 });
      await call('review', { action });
      return async () => (await call('review', { action: 'look' })).answer.missing;
    }
    const first = await look('start');
    await eventually(async () => expect(await first()).toBe(0));
    await eventually(async () => expect(await (await look('look'))()).toBe(0));
    expect(readFileSync(file)).toEqual(bytes);
  });

  it('of the first method holds for open hands, but not for closed ones', () => {
    const found = [[], ['closed']].map((variants) => {
      const game = sampleGame({ options: { variants }, moves: 1 });
      const played = { move: game.present.steps[0].move, winChance: 0.75, proven: null, lead: 11, isLeadForced: false };
      const stored = storedReviewOf(game, () => ({
        played,
        best: played,
        runnerUp: null,
        gaveUpWin: null,
        reason: null,
      }));
      return [1, REVIEW_METHOD, REVIEW_METHOD + 1].map((method) => reviewsIn(game, { ...stored, method }).size);
    });
    expect(found).toEqual([
      [1, 1, 0],
      [0, 1, 0],
    ]);
  });

  it('of release 1.0.0 shows at once, and is made again with its ideas', async () => {
    const { look, finished, saved } = await opened(
      JSON.parse(readFileSync(fixturePath('1.0.0/home/games/reviewed.spieltisch'), 'utf8')),
    );
    expect((await look()).moves.filter(Boolean)).toHaveLength(32);
    const { moves, mistakes } = await finished();
    expect(mistakes.length).toBeGreaterThan(0);
    for (const at of mistakes) expect(moves[at].reason).toHaveProperty('idea');
    expect(saved().review.method).toBe(REVIEW_METHOD);
  });

  it('is made again if its method is older, and in part if it is damaged or the moves have changed', async () => {
    const good = (await reviewed()).saved();
    const older = await opened({ ...good, review: { ...good.review, method: 0 } });
    await older.finished();
    expect(older.saved().review.method).toBe(REVIEW_METHOD);

    const [first, second] = Object.entries(good.review.moves);
    const { reason } = Object.values(good.review.moves).find((one) => one.reason);
    const damaged = {
      [first[0]]: { ...first[1], reason: { ...reason, why: { key: 'no.such.key' } } },
      [second[0]]: { ...second[1], best: { ...second[1].best, move: { type: 'explore', card: 99 } } },
    };
    const withMoves = (moves) => opened({ ...good, review: { ...good.review, moves } });
    expect((await (await withMoves({ ...good.review.moves, ...damaged })).look()).missing).toBe(2);
    const hostile = {
      [first[0]]: { ...first[1], reason: { ...reason, why: { key: 'peer.left', values: { name: '\x1b[2J' } } } },
      [second[0]]: { ...second[1], best: { ...second[1].best, lead: 1e308 } },
    };
    expect((await (await withMoves({ ...good.review.moves, ...hostile })).look()).missing).toBe(2);
    expect((await (await withMoves('nonsense')).look()).missing).toBe(32);

    const game = fromRecord(record);
    const { present } = game;
    present.seek(28);
    const other = faraway.legal(present.state).find(({ card }) => card !== present.steps[28].move.card);
    for (game.play(other); present.toMove !== null;) game.play(faraway.legal(present.state)[0]);
    const moves = present.steps.map(({ seat, move }) => ({ seat, ...move }));
    expect((await (await opened({ ...good, moves })).look()).missing).toBe(4);
  });
});

describe('a mistake', () => {
  const before = fromRecord(record).present.stateAt(index);
  const byLead = faraway.legal(before).sort((a, b) => leadOfMove(before, b) - leadOfMove(before, a));

  it('can be tried again: each attempt is judged, and none is played or told the answer', async () => {
    const { session, call, shows, saved } = await reviewed();
    await call('startExercise', { index, way: 'try' });
    await shows({ cursor: index, exercise: { stage: { is: 'trying', attempt: null } } });
    const played = fromRecord(record).present.steps[index].move;
    for (const [move, verdict] of [
      [byLead.at(-1), 'worse'],
      [played, 'same'],
      [byLead[0], 'best'],
    ]) {
      await call('play', { revision: session.stage.shown.table.revision, move });
      const attempt = { verdict, rating: { move, lead: leadOfMove(before, move), isLeadForced: true } };
      await shows({ cursor: index, exercise: { stage: { attempt } }, activity: 'person' });
    }
    await call('endExercise', { keep: true });
    await eventually(() => expect(session.stage.shown.table).not.toHaveProperty('exercise'));
    expect(saved()).toMatchObject({ moves: record.moves });
    expect(session.stage.shown.table.timeline.lines).toHaveLength(1);
  });

  it('is shown with a line that ends at the proved lead, and that can be kept', async () => {
    const { session, call, shows, saved } = await reviewed();
    await call('startExercise', { index, way: 'show' });
    await shows({
      cursor: index,
      exercise: { stage: { is: 'showing', realEnd: { result: faraway.result(fromRecord(record).present.state) } } },
    });
    await call('endExercise', { keep: true });
    await shows({ timeline: { forks: [index] } });
    const [main, kept] = fromRecord(saved()).tree.lines;
    const [seat, { scores }] = [faraway.toMove(before), faraway.result(kept.last.after)];
    expect(scores[seat] - scores[1 - seat]).toBe(leadOfMove(before, byLead[0]));
    expect([main.last.depth, saved().moves]).toEqual([32, record.moves]);
    expect(session.stage.shown.table.exercise).toBeUndefined();
  });
});
