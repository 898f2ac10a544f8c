import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { english } from '@shared/translate';
import { sampleGame, writeGame } from '../../scripts/drive/records';
import { onFile } from '../../src-main/storage/file-errors';
import { fixturePath, scratch } from '../support/files';
import { instance, PLAN } from '../support/session';

const savedCursors = (home) =>
  readdirSync(join(home, 'games'))
    .map((name) => JSON.parse(readFileSync(join(home, 'games', name), 'utf8')).cursor)
    .sort();

describe('automatic saves', () => {
  it('hold a move before it is shown, and a new game replaces none', async () => {
    const home = scratch();
    const { controller, play, shows } = await instance(home);
    await controller.newGame(PLAN);
    await play();
    expect(savedCursors(home)).toEqual([1]);
    await controller.newGame(PLAN);
    await shows({ cursor: 0 });
    expect(savedCursors(home)).toEqual([0, 1]);
  });

  it('keep both lines when two instances play the same game on', async () => {
    const home = scratch();
    const [first, second] = [await instance(home), await instance(home)];
    await first.controller.newGame(PLAN);
    await first.play();
    await second.controller.continueGame((await second.controller.autosaves.list())[0].id);
    await second.play();
    await first.play(1);
    await first.play();
    expect(savedCursors(home)).toEqual([2, 3]);
  });

  it('list a damaged file with its cause, and clear out only old finished games', async () => {
    const home = scratch();
    const games = join(home, 'games');
    mkdirSync(games);
    writeFileSync(join(games, 'broken.spieltisch'), '');
    for (let i = 0; i < 22; i++) for (const moves of [3, 99]) writeGame(games, sampleGame({ moves }));
    const listed = await (await instance(home)).controller.autosaves.list();
    expect(english(listed.find(({ id }) => id === 'broken').problem)).toContain('is empty');
    expect([true, false].map((state) => listed.filter(({ finished }) => finished === state).length)).toEqual([20, 22]);
    expect(readdirSync(games)).toHaveLength(43);
  });

  it('report a failing disk once, let play go on, and ask before the game is lost', async () => {
    const home = scratch();
    writeFileSync(join(home, 'games'), 'in the way');
    const { controller, play, notices, desktop } = await instance(home);
    await controller.newGame(PLAN);
    await play();
    await play();
    expect(notices).toEqual([expect.stringContaining('could not be saved automatically')]);

    desktop.askToLoseGame.mockResolvedValue(false);
    expect(await controller.closeGame()).toBe(false);
    rmSync(join(home, 'games'));
    await play();
    expect(notices.at(-1)).toContain('works again');
    expect(savedCursors(home)).toEqual([3]);
  });

  it.each([
    ['ENOSPC', 'x: The disk is full.'],
    ['EROFS', 'x: The disk is read-only.'],
  ])('name %s in plain words', async (code, text) => {
    await expect(onFile('x', () => Promise.reject({ code }))).rejects.toThrow(text);
  });
});

describe('files', () => {
  it('that are refused leave the open game untouched', async () => {
    const home = scratch();
    const { controller, play } = await instance(home);
    await controller.newGame(PLAN);
    writeFileSync(join(home, 'bad.json'), '{');
    await expect(controller.openFile(join(home, 'bad.json'))).rejects.toThrow('bad.json: The content is cut off');
    await play();
  });

  it('are not overwritten after another instance has saved to them', async () => {
    const home = scratch();
    const path = writeGame(home, sampleGame({}));
    const [first, second] = [await instance(home), await instance(home)];
    for (const { controller } of [first, second]) await controller.openFile(path);
    await first.play();
    await first.controller.save(false);
    expect(first.desktop.askWhereToSave).not.toHaveBeenCalled();
    await second.controller.save(false);
    expect(second.desktop.askWhereToSave).toHaveBeenCalled();
    expect(JSON.parse(readFileSync(path, 'utf8')).cursor).toBe(1);
  });

  it('never start a command that they name as a bot', async () => {
    const home = scratch();
    const { controller, shows, notices } = await instance(home);
    await controller.openFile(writeGame(home, sampleGame({ bots: [`touch ${join(home, 'ran')}`] })));
    await shows({ cursor: 1 });
    expect(notices[0]).toContain('is not known on this computer');
    expect(readdirSync(home)).not.toContain('ran');
  });
});

describe('settings', () => {
  it.each(['', '\0\0\0\0\0', '{"language": 7}', '[]'])('that are damaged are set aside: %j', async (content) => {
    const home = scratch();
    writeFileSync(join(home, 'settings.json'), content);
    const { controller, notices } = await instance(home);
    expect(controller.settings.current.language).toBe('system');
    expect(notices[0]).toContain('set aside');
    expect(readFileSync(join(home, readdirSync(home)[0]), 'utf8')).toBe(content);
  });

  it('keep what another instance, or a later release, has written', async () => {
    const home = scratch();
    writeFileSync(join(home, 'settings.json'), '{"future": 1}');
    const [first, second] = [await instance(home), await instance(home)];
    await first.controller.settings.update(() => ({ language: 'de' }));
    await second.controller.settings.update(() => ({ speed: 'fast' }));
    expect((await instance(home)).controller.settings.current).toMatchObject({
      future: 1,
      language: 'de',
      speed: 'fast',
    });
  });

  it('of format 1, as released, open whole', async () => {
    const home = scratch();
    const stored = readFileSync(fixturePath('settings-v1.json'), 'utf8');
    writeFileSync(join(home, 'settings.json'), stored);
    expect((await instance(home)).controller.settings.current).toMatchObject(JSON.parse(stored));
  });
});

describe('calls from the window', () => {
  it.each([
    ['constructor', null, 'unknown call'],
    ['discardGame', { id: '../settings' }, '“discardGame.id” is not allowed'],
    ['setPreferences', { recentFiles: ['x'] }, '“setPreferences.recentFiles” is not allowed'],
    ['openRecent', { path: 'x' }, 'not a recent file'],
    ['control', { action: 'close' }, 'must be undo'],
    ['newGame', { ...PLAN, options: {} }, '“options.advanced” is missing'],
    ['newGame', { ...PLAN, seats: [] }, 'not 0'],
    ['play', { revision: 1, move: {} }, 'No game is open'],
  ])('are checked: %s %j', async (name, args, cause) => {
    expect(english((await (await instance(scratch())).call(name, args)).refusal)).toContain(cause);
  });
});
