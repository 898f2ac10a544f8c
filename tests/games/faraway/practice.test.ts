// Puzzles for the greatest lead, from own mistakes, and the deal of the day.
import { afterAll, afterEach, expect, it, vi } from 'vitest';
import { english } from '@shared/translate';
import { storeOnDay } from '../../../scripts/drive/history';
import { range } from '../../../src-main/base/lists';
import { Random } from '../../../src-main/base/random';
import { hasHiddenLead, makePuzzle } from '../../../src-main/games/faraway/learning/make-puzzle';
import { rules as faraway } from '../../../src-main/games/faraway/rules';
import { puzzleGame } from '../../../src-main/learning';
import { BotSolver } from '../../../src-main/learning/solver';
import { storedReviewOf } from '../../../src-main/study/stored-review';
import { codeOf } from '../../../src-main/record/deal-code';
import { scratch } from '../../support/files';
import { names } from '../../support/learning';
import { askingAbout } from '../../support/players';
import { snapshotIn, submitIn } from '../../support/session';
import { closeGame } from './close-game';
import { leadOfMove } from './exhaustive';

const solver = new BotSolver(faraway);
afterAll(() => solver.close());
afterEach(() => vi.useRealTimers());

/** The best first. */
const byLead = (state) =>
  faraway
    .legal(state)
    .map((move) => ({ move, lead: leadOfMove(state, move) }))
    .sort((a, b) => b.lead - a.lead);

it('asks for exactly the greatest lead, and takes no less', async () => {
  const puzzle = await makePuzzle(solver, 'easy', new Random(1), new AbortController().signal, hasHiddenLead);
  const game = puzzleGame('faraway', puzzle, 'easy', names, { theme: 'lead', bot: 'master' });
  const { present } = game;
  const rated = byLead(present.state);
  expect(puzzle.goal).toBe(rated[0].lead);
  const { session, call, says, move } = await askingAbout();
  await session.opener.begin(game);
  await move(rated.find(({ lead }) => lead < puzzle.goal).move);
  await says({ standing: 'missed' });
  await call('rewindLearning', null);
  await says({ standing: 'open' });
  const { cursor } = session.stage.current.table.screen;
  while (cursor.toMove !== null) await move(byLead(cursor.state)[0].move);
  await says({ standing: 'solved', hasFailed: true });
  const { scores } = faraway.result(present.state);
  expect(scores[puzzle.seat] - scores[1 - puzzle.seat]).toBeGreaterThanOrEqual(puzzle.goal);
});

it('makes a puzzle of a mistake that a review has found, until it is mended at the first try', async () => {
  const AT = 26;
  const slipOf = ({ present }) => {
    const before = present.stateAt(AT);
    const played = { move: present.steps[AT].move, lead: leadOfMove(before, present.steps[AT].move) };
    return { played, best: byLead(before)[0] };
  };
  const game = closeGame(
    range(99).find((seed) => slipOf(closeGame(seed)).best.lead > slipOf(closeGame(seed)).played.lead + 9),
  );
  const { played, best } = slipOf(game);
  const rating = (one) => ({ ...one, winChance: 0.5, proven: null, isLeadForced: true });
  const review = {
    played: rating(played),
    best: rating(best),
    runnerUp: null,
    gaveUpWin: false,
    reason: { idea: 'count', why: { key: 'back' }, cards: [], isDeep: false },
  };
  game.review = storedReviewOf(game, (step) => (step === game.present.steps[AT] ? review : undefined));
  const home = scratch();
  storeOnDay(home, game, 0);

  const person = game.seats[game.present.steps[AT].seat].name;
  const { session, call, says, practice, profile } = await askingAbout(home);
  const start = () =>
    call('startPuzzle', { game: 'faraway', theme: 'mistake', level: 'medium', names: { ...names, person } });
  expect(await practice(person, 'faraway')).toEqual({ themes: {}, mistakes: 1 });
  for (const [{ move }, standing, count] of [
    [played, 'missed', { solved: 0, failed: 1 }],
    [best, 'solved', { solved: 1, failed: 0 }],
  ]) {
    await start();
    await says({ standing: 'open', played: played.move });
    submitIn(session, move);
    await says({ standing });
    await session.closeGame();
    expect(await practice(person, 'faraway')).toEqual({ themes: { mistake: count }, mistakes: 0 });
  }
  expect(english((await start()).refusal)).toMatch(/mistake/);
  expect((await profile(person)).games).toBe(1);
});

it('deals the same on a date everywhere, and takes a player back to their one try', async () => {
  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true, now: new Date(2026, 11, 28, 12) });
  const { session, call, says, move, stored } = await askingAbout();
  await call('startDaily', { game: 'faraway', names });
  await says({ kind: 'daily', date: '2026-12-28', result: null });
  const { setup, seats } = session.stage.open().match;
  // What every release must deal on that date.
  expect([codeOf(faraway, setup), seats.map(({ bot }) => bot)]).toMatchInlineSnapshot(`
    [
      "faraway-1oc3qdp0t701gpxs4it6l16a2i8dcbpzjd2kcy7w75eoz1lqdzq4wqohuf56qwrz364nlmbi1n8m1kfsrkjqhzbu6euag5pelisss9g19tm34gb0d4xngl8jiu03k1iaibwnb55oaw8zxp05z9gf3pdwsyujhqb91nrm3a142qjywb5tlcoddrvzo",
      [
        null,
        "master",
      ],
    ]
  `);
  await move(snapshotIn(session).legal[0]);
  await session.closeGame();
  await stored();
  await call('startDaily', { game: 'faraway', names });
  await says({ kind: 'daily' });
  expect(session.stage.open().match.present.at).toBeGreaterThan(0);
  expect(await stored()).toHaveLength(1);
});
