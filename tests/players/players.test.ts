import { mkdirSync, readdirSync, readFileSync, copyFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { english } from '@shared/translate';
import { priceAllMoves, storeOnDay } from '../../scripts/drive/history';
import { sampleGame } from '../../scripts/drive/records';
import { scratch } from '../support/files';
import { bareRecord } from '../support/games';
import { ANY_GAME, askingAbout } from '../support/players';

const over = (seed, names, bots) => sampleGame({ seed, moves: 99, names, players: names.length, bots });
const resultOf = ({ rules, present }) => rules.result(present.state);

function homeWith(...games) {
  const home = scratch();
  games.forEach((game, day) => storeOnDay(home, game, day));
  return home;
}

describe('a player', () => {
  it('has the games, wins and fame that the records say', async () => {
    const games = [
      over(1, ['Mara', 'Jonas']),
      over(2, ['Bot', ' MARA'], ['casual']),
      over(3, ['Jonas', 'Yuki', 'Mara']),
    ];
    priceAllMoves(games[0], 2);
    const seats = [0, 1, 2];
    const scores = games.map((game, i) => resultOf(game).scores[seats[i]]);
    const { names, profile } = await askingAbout(homeWith(...games, sampleGame({ moves: 5 })));
    expect((await names()).sort()).toEqual(['Jonas', 'Mara', 'Yuki']);
    const mara = await profile('mara');
    expect(mara).toMatchObject({
      games: 3,
      wins: games.filter((game, i) => resultOf(game).winner === seats[i]).length,
      scores: { best: Math.max(...scores), mean: (scores[0] + scores[1] + scores[2]) / 3 },
      prices: [{ value: 2 }],
      opponents: [
        { name: 'Jonas', games: 2 },
        { bot: 'casual', games: 1, ahead: Number(resultOf(games[1]).winner === 1) },
        { name: 'Yuki', games: 1 },
      ],
    });
    expect(mara.history.map(({ score }) => score)).toEqual(scores.toReversed());
    expect((await profile('Mara', { opponent: 'bot casual' })).history).toMatchObject([{ score: scores[1] }]);
    expect((await profile('Mara', ANY_GAME, 'labyrinth')).games).toBe(0);
  });

  it('counts a copy of a game once, and a deal that was played before as known', async () => {
    const again = sampleGame({ seed: 1 });
    while (again.present.toMove !== null) again.play(again.rules.legal(again.present.state)[0]);
    const { profile } = await askingAbout(homeWith(over(1, ['Mara', 'Jonas']), over(1, ['Mara', 'Jonas']), again));
    expect((await profile('Mara')).history.map(({ unrated }) => unrated)).toEqual([['deal'], []]);
  });

  it.each([
    ['stranger', over(1, ['Mara', 'Bot'], [null, 'greta'])],
    [
      'twice',
      Object.assign(over(1, ['Mara', 'Jonas']), { seats: ['Mara', 'mara'].map((name) => ({ name, bot: null })) }),
    ],
  ])('keeps a game that cannot be rated (%s)', async (reason, game) => {
    const { profile } = await askingAbout(homeWith(game));
    expect((await profile('Mara')).history).toMatchObject([{ unrated: [reason], skill: null }]);
  });

  it('is only the one who sat at this screen in a network game, which is not rated', async () => {
    const [played, watched] = [over(1, ['Mara', 'Group7']), over(2, ['Anna', 'Ben'])];
    Object.assign(played, { origin: 'network', localSeats: [0] });
    Object.assign(watched, { origin: 'network', localSeats: [] });
    const { names, profile } = await askingAbout(homeWith(played, watched));
    expect(await names()).toEqual(['Mara']);
    expect((await profile('Mara')).history).toMatchObject([{ unrated: ['network'], opponents: [{ name: 'Group7' }] }]);
  });

  it.each([
    [['Mara', 'Jonas'], { outcome: 'won', unrated: [] }],
    [['Mara', 'Jonas', 'Yuki'], { outcome: 'stopped', unrated: ['stopped'] }],
  ])('wins by another’s lack of time only in a game of two: %s', async (names, line) => {
    const game = sampleGame({ moves: 3, names, players: names.length });
    game.stop({ reason: 'timeout', seat: 1 });
    const { profile } = await askingAbout(homeWith(game));
    expect((await profile('Mara')).history).toMatchObject([line]);
    expect((await profile('Jonas')).history).toMatchObject([{ outcome: 'lost' }]);
  });

  it('keeps the date of an old game that is replayed, and does not take an old own bot for a level', async () => {
    const home = scratch();
    const [path, then] = [join(home, 'games/old.spieltisch'), new Date(2026, 0, 5)];
    mkdirSync(join(home, 'games'));
    writeFileSync(path, JSON.stringify(bareRecord(over(1, ['A', 'B'], [null, 'expert']))));
    utimesSync(path, then, then);
    const { session, profile } = await askingAbout(home);
    await session.opener.continueGame('old');
    await session.closeGame();
    expect((await profile('A')).history).toMatchObject([{ playedAt: then.getTime(), unrated: ['stranger'] }]);
  });

  it('has the games of version 0.1.0', async () => {
    const home = scratch();
    const released = bareRecord(over(1, ['A', 'B']));
    mkdirSync(join(home, 'games'));
    writeFileSync(join(home, 'games/old.spieltisch'), JSON.stringify(released));
    copyFileSync(join(home, 'games/old.spieltisch'), join(home, 'before'));
    const { profile } = await askingAbout(home);
    expect((await profile('A')).history).toMatchObject([{ unrated: [], skill: { mu: expect.any(Number) } }]);
    expect(readFileSync(join(home, 'games/old.spieltisch'))).toEqual(readFileSync(join(home, 'before')));
  });
});

describe('changing players', () => {
  const threeGames = () => homeWith(over(1, ['Mara', 'Jonas']), over(2, ['Marra', 'Jonas']), over(3, ['Yuki', 'Mara']));
  const recordsIn = (home) =>
    readdirSync(join(home, 'games')).map((name) => readFileSync(join(home, 'games', name), 'utf8'));

  it('renames and merges from two machines at once, and rewrites no record', async () => {
    const home = threeGames();
    const before = recordsIn(home);
    const [one, two] = [await askingAbout(home), await askingAbout(home)];
    await Promise.all([
      one.call('changePlayer', { from: 'Marra', to: 'Mara' }),
      two.call('changePlayer', { from: 'Jonas', to: 'Jo' }),
    ]);
    for (const { names, profile } of [one, two]) {
      expect((await names()).sort()).toEqual(['Jo', 'Mara', 'Yuki']);
      expect(await profile('Mara')).toMatchObject({
        games: 3,
        opponents: [{ name: 'Jo', games: 2 }, { name: 'Yuki' }],
      });
    }
    expect(recordsIn(home)).toEqual(before);
  });

  it('leaves the others’ ratings as they were, and the name free, when one is removed', async () => {
    const home = threeGames();
    const { call, names, profile } = await askingAbout(home);
    const { skills } = await profile('Jonas');
    await call('changePlayer', { from: 'Mara', to: null });
    expect(await names()).not.toContain('Mara');
    expect(await profile('Jonas')).toMatchObject({ skills, opponents: [{ name: null }, { name: 'Marra' }] });
    storeOnDay(home, over(4, ['Mara', 'Jonas']), 100_000);
    expect((await profile('Mara')).games).toBe(1);
  });

  it('names a damaged file of changes, and an unknown player', async () => {
    const home = threeGames();
    mkdirSync(join(home, 'players'));
    writeFileSync(join(home, 'players/1-a.json'), '{"version": 1');
    const { call, names, notices } = await askingAbout(home);
    expect(await names()).toHaveLength(4);
    expect(notices).toEqual([expect.stringContaining('1-a.json')]);
    expect(english((await call('changePlayer', { from: 'Tom', to: 'T' })).refusal)).toContain('no player named “Tom”');
    expect(english((await call('changePlayer', { from: 'Mara', to: ' ' })).refusal)).toContain('needs a name');
  });
});

it('exports a history in which names stay text', async () => {
  const home = homeWith(over(1, ['=1+1', '@Jö, "J"']));
  const { call, desktop } = await askingAbout(home);
  desktop.askWhereToExport.mockResolvedValue(join(home, 'out.csv'));
  await call('exportHistory', { name: '=1+1' });
  const [head, line] = readFileSync(join(home, 'out.csv'), 'utf8').split(/\r?\n/);
  expect(head).toContain('date,game,variants,player,opponents,result');
  expect(line).toContain(`faraway,,'=1+1,"'@Jö, ""J""",`);
});

it.each([
  ['en', ','],
  ['de', ';'],
  ['fr', ';'],
])('exports for a spreadsheet in %s, with no formula under either separator', async (language, separator) => {
  const game = over(1, ['Ada', 'x;=1+1;y,@2,"-3']);
  priceAllMoves(game, 1.5);
  const home = homeWith(game);
  const { call, desktop } = await askingAbout(home);
  await call('setPreferences', { language });
  desktop.askWhereToExport.mockResolvedValue(join(home, 'out.csv'));
  await call('exportHistory', { name: 'Ada' });
  const [head, line] = readFileSync(join(home, 'out.csv'), 'utf8').split(/\r?\n/);
  expect(head.split(separator)).toHaveLength(13);
  expect(line).toContain(`${separator}${(1.5).toLocaleString(language)}${separator}`);
  expect(line.split(/[,;]/).filter((cell) => /^"*[=+@-]/.test(cell))).toEqual([]);
});

it('calls a loss on time so, in the list, the history and the export', async () => {
  const game = sampleGame({ moves: 4, names: ['Ada', 'Ben'] });
  game.stop({ reason: 'timeout', seat: 0 });
  const home = homeWith(game);
  const { call, desktop, profile, stored, shows } = await askingAbout(home);
  expect((await profile('Ada')).history).toMatchObject([{ outcome: 'lost', cutBy: 'time' }]);
  desktop.askWhereToExport.mockResolvedValue(join(home, 'out.csv'));
  await call('exportHistory', { name: 'Ada' });
  expect(readFileSync(join(home, 'out.csv'), 'utf8')).toMatch(/,lost,.*,time\n$/);
  const [{ id, standing }] = await stored();
  expect(english(standing)).toBe('Ada lost on time');
  await call('continueGame', { id });
  await shows({ activity: 'finished', ending: { reason: 'timeout' }, clock: null });
});
