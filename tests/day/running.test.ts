import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { english } from '@shared/translate';
import { overrule } from '../../src-main/arena/day/publish';
import { deferred } from '../../src-main/base/deferred';
import { range, sum } from '../../src-main/base/lists';
import { playAsCoursePeer } from '../games/faraway/course-peer';
import { rawClient } from '../support/network';
import { boardIn, boardWhere, fileIn, gameIn, runningDay, settled, skipper, TIMES, told } from './support';

const UNHELD = { move: async (at, legal) => (at < 4 ? legal : { type: 'explore', card: 999 }) };
const isOver = ({ state }) => state === 'over';

test('a day of 32 groups, 16 games at once, ends with the standings that were planted', async () => {
  const skip = skipper();
  const { folder, play, enter, running } = await runningDay(32, { rounds: 3 });
  const first = (await boardIn(folder)).day.games.filter(({ id }) => id.endsWith('G1'));
  expect(first.map(({ state }) => state)).toEqual(Array(16).fill('due'));
  const [late, cheat, crash, absent, misdealer] = first.map(({ names }) => names[0]);
  const [isWaiting, mayGoOn] = [deferred(), deferred()];
  const habits = {
    [late]: { move: async (at, legal) => (at > 20 && (isWaiting.resolve(), await mayGoOn.promise), legal) },
    [cheat]: UNHELD,
    [crash]: { move: async (at, legal) => (at < 20 ? legal : 'crash') },
    [misdealer]: { deal: (fair) => ({ ...fair, regionDeck: fair.regionDeck.with(0, fair.regionDeck[1]) }) },
  };
  const points = Object.fromEntries(range(32, 1).map((n) => [`G${n}`, 0]));
  async function playPairing(games) {
    const { names } = games[0];
    const out = names.find((name) => [late, cheat, crash].includes(name));
    const rivalOf = (name) => names.find((other) => other !== name);
    if (out ?? names.includes(absent)) points[rivalOf(out ?? absent)] += 2;
    if (out) return play(games[0], habits);
    if (names.includes(absent)) return enter(rivalOf(absent), games[0].room, names[1] === absent);
    for (const game of games) {
      const result = await play(game, habits);
      points[game.names[0] === misdealer ? game.names[1] : result.winner]++;
    }
  }
  for (const round of [1, 2, 3]) {
    const { games } = (await boardWhere(folder, (day) => day.round === round)).day;
    const tables = range(16, 1).map((table) => games.filter((game) => game.round === round && game.table === table));
    const playing = tables.filter(({ length }) => length > 0).map((table) => [table[0].names, playPairing(table)]);
    await Promise.all(playing.map(([names, done]) => (names.includes(late) ? isWaiting.promise : done)));
    const others = ({ state, names }) =>
      ['settled', 'dropped'].includes(state) || names.includes(late) || names.includes(absent);
    const { day } = await boardWhere(folder, (now) => now.round > round || now.games.every(others));
    for (const bye of day.byes) if (bye.round === round) points[bye.name] += 2;
    skip(TIMES.limitMs + 1);
    mayGoOn.resolve();
    await Promise.all(playing.map(([, done]) => done));
    await boardWhere(folder, (now) => now.games.every(({ state }) => state !== 'running'));
    if (games.some((game) => game.round === round && game.names.includes(absent))) skip(TIMES.walkoverMs);
  }
  await boardWhere(folder, isOver);
  await running.close();

  const { standings, notes } = JSON.parse(fileIn(folder, 'standings.json'));
  const ranked = standings.slice(0, 29);
  expect(Object.fromEntries(standings.slice(29).map(({ name, rank, faults }) => [name, [rank, faults]]))).toEqual({
    [late]: [null, { timeout: 1 }],
    [cheat]: [null, { illegal: 1 }],
    [crash]: [null, { crash: 1 }],
  });
  expect(ranked.map((row) => row.points)).toEqual(ranked.map(({ name }) => points[name]));
  expect(ranked.map((row) => row.points)).toEqual(ranked.map((row) => row.points).sort((a, b) => b - a));
  expect(ranked.find(({ name }) => name === absent)).toMatchObject({ wins: 0, excluded: false });
  expect(notes).toHaveLength(3);
  expect(fileIn(folder, 'standings.html')).toContain('Ties are broken by the games among the tied groups');
});

test('a room takes only its own groups in their roles, and only one game', async () => {
  const { folder, games, enter, play, said } = await runningDay(4, { format: 'robin' });
  const [{ room, names }, second, other] = games;
  const statusOf = async (...knock) => (await enter(...knock)).status;
  expect([
    await statusOf('Stranger', room, true),
    await statusOf(names[1], room, true),
    await statusOf(other.names[1], room, false),
    await statusOf(second.names[0], second.room, true),
  ]).toEqual(['SERVER_ERROR', 'SERVER_ERROR', 'INVALID_SESSION_ID', 'SERVER_ERROR']);
  expect(said.at(-1)).toBe(`${names[1]} was not let in. The group’s room is R1T1G1, and not “R1T1G2”.`);

  await enter(names[1], room, false);
  const waiting = await boardWhere(folder, (day) => day.games[0].arrived[1]);
  expect([waiting.day.games[0].arrived, waiting.day.turnedAway.length]).toEqual([[false, true], 3]);
  const { winner, scores } = await play(games[0]);
  expect(await settled(folder, room)).toMatchObject({
    points: names.map((name) => Number(name === winner)),
    scores: names.map((name) => scores[name]),
  });
  expect(await statusOf(names[0], room, true)).toBe('SERVER_ERROR');
});

test('a ruling stands beside the record, and a replay takes a game’s place', async () => {
  const { folder, games, play, running } = await runningDay(2);
  const [{ id, names }] = games;
  await play(games[0], { [names[0]]: UNHELD });
  const { file } = await settled(folder, id);
  expect((await boardWhere(folder, isOver)).standings[1]).toMatchObject({ name: names[0], rank: null });
  await expect.poll(() => JSON.parse(fileIn(folder, file)).ending.reason).toBe('illegal-move');
  const record = fileIn(folder, file);

  await expect(overrule(folder, { kind: 'replay', game: id, reason: ' ' })).rejects.toThrow('needs a reason');
  await expect(overrule(folder, { kind: 'replay', game: 'R9', reason: 'x' })).rejects.toThrow('has a game “R9”');
  await overrule(folder, { kind: 'replay', game: id.toLowerCase(), reason: '<b>The cable</b> came loose' });
  const again = gameIn(await boardWhere(folder, (day) => day.games[0].state === 'due'), id);
  expect(again.room).toBe('R1T1G1V2');
  for (const game of [again, games[1]]) await play(game);
  await overrule(folder, { kind: 'draw', game: games[1].id, reason: 'Agreed' });
  const { standings } = await boardWhere(folder, isOver);
  expect(standings.map((row) => [row.points, row.games, row.faults])).toEqual([
    [1.5, 2, {}],
    [0.5, 2, {}],
  ]);
  await running.close();
  expect(fileIn(folder, file)).toBe(record);
  expect(readdirSync(folder).filter((name) => name.endsWith('.spieltisch'))).toHaveLength(3);
  expect(fileIn(folder, 'standings.html')).toContain('R1T1G1 played again. The reason: &lt;b&gt;The cable');
});

test('a deal that repeats or is not shuffled is pointed out, and one against the terms loses', async () => {
  const { folder, games, play } = await runningDay(2, { gamesEach: 4 });
  const [host, guest] = games[0].names;
  const sorted = { deal: (fair) => ({ ...fair, sanctuaryDeck: range(45, 68) }) };
  const five = (fair) => ({
    ...fair,
    advanced: true,
    hands: fair.hands.map((hand, seat) => [...hand, ...fair.regionDeck.slice(2 * seat, 2 * seat + 2)]),
    regionDeck: fair.regionDeck.slice(4),
  });
  for (const game of games.slice(0, 3)) await play(game, { [host]: sorted });
  await play(games[3], { [guest]: { deal: five, move: async () => 'crash' } });
  const { day, standings } = await boardWhere(folder, isOver);
  expect(day.notes.map(english)).toEqual([
    expect.stringMatching(/^R1T1G1: The deal by Group . is plainly not shuffled/),
    expect.stringMatching(/^R1T1G3: .* not shuffled/),
    expect.stringMatching(/^R1T1G3: .* repeats a pile that was dealt in R1T1G1/),
  ]);
  expect([day.games[3].points, told(day.games[3])]).toEqual([[0, 1], expect.stringContaining('deals three cards')]);
  expect(standings.map(({ excluded }) => excluded)).toEqual([false, false]);
});

test('a host that never deals loses that game, and if nobody comes, both lose the pairing', async () => {
  const skip = skipper();
  const { folder, games, enter } = await runningDay(4, { format: 'robin' });
  for (const side of [0, 1]) await enter(games[0].names[side], games[0].room, side === 0);
  skip(TIMES.walkoverMs + 1);
  const { day } = await boardWhere(folder, (now) => now.games[1].state === 'due' && now.games[3].points);
  expect(day.games.map(({ points }) => points)).toEqual([[0, 1], null, [0, 0], [0, 0]]);
});

/** The known course client, which refills from the bottom, hosts a program that keeps to the rules. */
async function meetCoursePeer(dialect, picksLast) {
  const skip = skipper();
  const { folder, url, games, enter } = await runningDay(2, { dialect });
  const [{ id, names }] = games;
  const peer = await rawClient(url, names[0]);
  await peer.create(id);
  const stalled = playAsCoursePeer(peer, names[0], { hosts: true, picksLast, seed: 5 });
  const guest = await enter(names[1], id, false);
  const gone = guest.play();
  // The peer falls silent where the other picks first, and else the other gives up.
  if ((await Promise.race([stalled, gone]))?.stalledIn) skip(4 * TIMES.limitMs);
  const game = await settled(folder, id);
  const excluded = (await boardIn(folder)).standings.flatMap((row) => (row.excluded ? names.indexOf(row.name) : []));
  return { game, names, excluded };
}

test.for([true, false])('two dialects disagree, with both readings, and nobody is excluded (%s)', async (picksLast) => {
  const { game, names, excluded } = await meetCoursePeer({}, picksLast);
  expect([game.points, excluded]).toEqual([[0.5, 0.5], []]);
  expect(told(game)).toContain('They disagree');
  expect(told(game)).toContain(`${names[0]}: Dialect: later centres come from the bottom`);
  expect(told(game)).toContain(`${names[1]}: Dialect: later centres come from the top`);
});

test.for([
  ['top', true, 0],
  ['top', false, 0],
  ['bottom', true, 1],
  ['bottom', false, 1],
])(
  'with the refill fixed at the %s, the program that reads it otherwise is excluded (%s)',
  async ([refill, picksLast, side]) => {
    const { game, excluded } = await meetCoursePeer({ refill }, picksLast);
    expect([game.points[side], excluded]).toEqual([0, [side]]);
  },
);

test('the tutor’s machine seats bots among the programs, under the same rule', async () => {
  const bots = { G1: 'random', G2: 'random', G3: 'echo nonsense' };
  const { folder, enter } = await runningDay(4, { format: 'robin', limitMs: 60_000 }, bots);
  while ((await boardIn(folder)).day.state !== 'over') {
    const due = ({ state, names, arrived }) =>
      state === 'due' && names.includes('G4') && (names[0] === 'G4' || arrived[0]);
    const board = await boardWhere(folder, (day) => day.state === 'over' || day.games.some(due));
    const game = board.day.games.find(due);
    if (!game) continue;
    // It stays only for its first move, so that the pauses for other makers' programs do not add up.
    await (
      await enter('G4', game.room, game.names[0] === 'G4')
    ).play({ move: async (at, legal) => (at < 2 ? legal : 'crash') });
    await settled(folder, game.id);
  }
  const { standings } = await boardIn(folder);
  expect(standings.filter(({ excluded }) => excluded).map(({ name }) => name)).toEqual(
    expect.arrayContaining(['G3', 'G4']),
  );
  expect(sum(standings.filter(({ rank }) => rank).map(({ wins }) => wins))).toBe(2);
  expect(standings.find(({ name }) => name === 'G3').firstFault).toContain('echo nonsense');
});

test('groups with the longest names, which differ only at their ends, get their own points and faults', async () => {
  const { folder, play, games, running } = await runningDay(2, {}, {}, 'W'.repeat(38));
  const { winner } = await play(games[0]);
  expect((await settled(folder, games[0].id)).points).toEqual(games[0].names.map((name) => Number(name === winner)));
  await play(games[1], { [winner]: UNHELD });
  await boardWhere(folder, isOver);
  await running.close();
  const { standings } = JSON.parse(fileIn(folder, 'standings.json'));
  expect(standings.filter(({ excluded }) => excluded).map(({ name }) => name)).toEqual([winner]);
});

test('a ruling that cannot be read is told of once, and the day is still saved', async () => {
  const { folder, play, games, said } = await runningDay(2);
  mkdirSync(join(folder, 'rulings'), { recursive: true });
  writeFileSync(join(folder, 'rulings/0001-x.json'), '');
  await play(games[0]);
  await vi.waitUntil(() => JSON.parse(fileIn(folder, 'day.json')).plays[0]?.verdict, 600_000);
  expect(said.filter((text) => text.includes('0001-x.json'))).toHaveLength(1);
});
