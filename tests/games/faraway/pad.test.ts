import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { regionName } from '@shared/games/faraway/cards';
import { english } from '@shared/translate';
import { sampleGame } from '../../../scripts/drive/records';
import { range } from '../../../src-main/base/lists';
import { scorer } from '../../../src-main/games/faraway/pad';
import { CLI, scratch } from '../../support/files';
import { instance } from '../../support/session';

const BOTH = ['below', 'stars'];
const NO_FILTER = { opponent: null, outcome: null, isRated: null };

function finished(seed, players = 2, variants = BOTH) {
  const { rules, state } = sampleGame({ seed, players, moves: Infinity, options: { variants } }).present;
  const rows = state.players.map(({ regions, sanctuaries }) => ({ regions: regions.map(regionName), sanctuaries }));
  const lines = rows.map(({ regions, sanctuaries }) => [...regions, ...sanctuaries.map((id) => `S${id}`)].join(' '));
  return { rows, lines, result: rules.result(state), details: rules.report.details(state) };
}
const score = (...args) => spawnSync(process.execPath, [CLI, 'score', ...args], { encoding: 'utf8' });

test('the rows of played games score as those games did, and none is queried', () => {
  for (const seed of range(30)) {
    const { lines, result, details } = finished(seed, 2 + (seed % 6));
    const { remarks, scored } = scorer.judge(lines.map((line) => scorer.readRow(line, BOTH)));
    expect([remarks, scored.result, scored.details.columns]).toEqual([[], result, details.columns]);
  }
});

test('a row reads the same however it is typed', () => {
  const wanted = scorer.judge([scorer.readRow('4 7★ 15 24 42 48 55 3 S77 S81', BOTH)]);
  for (const typed of ['04, 7*, 15,24;42 48\t55 3 s77 s81 ', '４ 7 * 15 24 42 48 55 3\u00a0S77 S81'])
    expect(scorer.judge([scorer.readRow(typed, BOTH)])).toEqual(wanted);
});

test('a card that is used twice stops the scoring, and too many or too few sanctuaries are only queried', () => {
  const said = (...lines) => {
    const { remarks, scored } = scorer.judge(lines.map((line) => scorer.readRow(line, [])));
    return [scored !== null, ...remarks.map(({ seat, place, text }) => `${seat} ${place}: ${english(text)}`)];
  };
  expect(said('8 7 6 5 4 3 2 1', '15 14 13 12 11 10 9 3')).toEqual([
    false,
    '0 region 5: Region 3 is used twice.',
    '1 region 7: Region 3 is used twice.',
  ]);
  expect(said('8 7 6 5 4 3 1 2 S70 S71')).toEqual([true, expect.stringContaining('0 null: This row rises 1 time, so')]);
  expect(said('8 7 6 5 1 2 3 4 S70')).toEqual([true, '0 null: This row has found 3 sanctuaries. Entered: 1.']);
});

test('`score` prints the pad or the result, and names what is wrong', () => {
  const { lines, result } = finished(1, 3);
  expect(JSON.parse(score(...lines, '--with', 'below,stars', '--json').stdout)).toEqual(result);
  expect(score(...lines, '--with', 'below,stars').stdout).toContain(`Row ${result.winner + 1} wins with`);
  for (const [args, cause] of [
    [['4 7* 15 24 42 48 55 3'], 'Row 1: Card 7* is from an expansion. Add --with stars.'],
    [['1 2 3 4 5 6 7 8', '9 10'], 'Row 2: A row has eight regions, and this has 2.'],
    [['1 2 3 4 5 6 7 99'], 'There is no card “99”'],
    [['1 2 3 4 5 6 7 8 S3'], 'There is no card “S3”'],
    [['1 2 3 4 5 6 7 7'], 'Region 7 is used twice'],
    [['1', '--game', 'labyrinth'], 'no score pad'],
  ])
    expect(score(...args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(cause) });
});

test('a pad outlasts a restart, and counts in the histories, unrated, only while it is kept', async () => {
  const home = scratch();
  const { rows, result } = finished(2);
  const pad = {
    id: 'one',
    game: 'faraway',
    players: rows.map((row, seat) => ({ name: ['Ada', 'Ben'][seat], row })),
    isKept: false,
  };
  await (await instance(home)).call('savePad', pad);
  const { call, notices } = await instance(home);
  const history = async (name) =>
    (await call('profile', { name, game: 'faraway', filter: NO_FILTER, most: 9 })).answer.history;
  expect([(await call('openPad', { game: 'faraway', id: null })).answer, await history('Ada')]).toEqual([pad, []]);

  await call('savePad', { ...pad, isKept: true });
  await call('changePlayer', { from: 'Ada', to: 'Ida' });
  expect(await history('Ida')).toMatchObject([
    {
      id: 'one',
      score: result.scores[0],
      outcome: result.winner === 0 ? 'won' : 'lost',
      unrated: ['cards'],
      skill: null,
    },
  ]);
  expect((await call('openPad', { game: 'faraway', id: 'one' })).answer.players[0].name).toBe('Ida');
  expect(await call('savePad', { ...pad, players: [{ name: 'Ada', row: {} }] })).toHaveProperty('refusal');
  writeFileSync(join(home, 'pads/two.json'), '{');
  expect([(await history('Ben')).length, (await history('Ben')).length, notices.length]).toEqual([1, 1, 1]);
});

test('no pad gets out of reach, and a kept one keeps its date', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2026, 0, 1) });
  onTestFinished(() => vi.useRealTimers());
  const { call } = await instance(scratch());
  const players = finished(2).rows.map((row, seat) => ({ name: ['Ada', 'Ben'][seat], row }));
  const [kept, inUse] = ['kept', 'used'].map((id) => ({ id, game: 'faraway', players, isKept: id === 'kept' }));
  const offered = async () => (await call('openPad', { game: 'faraway', id: null })).answer.id;
  const history = async () =>
    (await call('profile', { name: 'Ada', game: 'faraway', filter: NO_FILTER, most: 9 })).answer.history;
  for (const pad of [inUse, kept]) await call('savePad', pad);
  const before = await history();
  expect([await offered(), before.length]).toEqual(['used', 1]);

  vi.setSystemTime(new Date(2026, 5, 1));
  const halfDone = { name: 'Ben', row: { ...players[1].row, regions: players[0].row.regions } };
  for (const pad of [{ ...kept, players: [players[0], halfDone] }, inUse]) await call('savePad', pad);
  expect(await offered()).toBe('kept');
  for (const isKept of [false, true]) await call('savePad', { ...kept, isKept });
  expect(await history()).toEqual(before);
});
