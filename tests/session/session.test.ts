import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { english } from '@shared/translate';
import { sampleGame, writeGame } from '../../scripts/drive/records';
import { onFile } from '../../src-main/storage/file-errors';
import { scratch } from '../support/files';
import { instance, PLAN } from '../support/session';
import { eventually } from '../support/waiting';

const savedCursors = (home) =>
  readdirSync(join(home, 'games'))
    .map((name) => JSON.parse(readFileSync(join(home, 'games', name), 'utf8')).cursor)
    .sort();

describe('automatic saves', () => {
  it('hold a move before it is shown, and a new game replaces none', async () => {
    const home = scratch();
    const { session, play, shows } = await instance(home);
    await session.opener.newGame(PLAN);
    await play();
    expect(savedCursors(home)).toEqual([1]);
    await session.opener.newGame(PLAN);
    await shows({ cursor: 0 });
    expect(savedCursors(home)).toEqual([0, 1]);
  });

  it('keep both lines when two instances play the same game on', async () => {
    const home = scratch();
    const [first, second] = [await instance(home), await instance(home)];
    await first.session.opener.newGame(PLAN);
    await first.play();
    await second.session.opener.continueGame((await second.stored())[0].id);
    await second.play();
    await first.play(1);
    await first.play();
    expect(savedCursors(home)).toEqual([2, 3]);
  });

  it('report a failing disk once, let play go on, and ask before the game is lost', async () => {
    const home = scratch();
    writeFileSync(join(home, 'games'), 'in the way');
    const { session, play, notices, desktop } = await instance(home);
    await session.opener.newGame(PLAN);
    await play();
    await play();
    expect(notices).toEqual([expect.stringContaining('could not be saved automatically')]);

    desktop.askToLoseGame.mockResolvedValue(false);
    expect(await session.closeGame()).toBe(false);
    rmSync(join(home, 'games'));
    await play();
    expect(notices.at(-1)).toContain('works again');
    expect(savedCursors(home)).toEqual([3]);
  });

  it('that fail are made up for at a shutdown, even behind an open question', async () => {
    const home = scratch();
    writeFileSync(join(home, 'games'), 'in the way');
    const { session, play, desktop } = await instance(home);
    await session.opener.newGame(PLAN);
    await play();
    let answer;
    desktop.askToLoseGame.mockReturnValueOnce(new Promise((resolve) => (answer = resolve)));
    void session.closeGame();
    await eventually(() => expect(desktop.askToLoseGame).toHaveBeenCalled());
    const rescued = await session.shutDown();
    onTestFinished(() => rmSync(dirname(rescued), { recursive: true }));
    answer(true);
    expect(JSON.parse(readFileSync(rescued, 'utf8')).cursor).toBe(1);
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
    const { session, play } = await instance(home);
    await session.opener.newGame(PLAN);
    writeFileSync(join(home, 'bad.json'), '{');
    await expect(session.opener.openFile(join(home, 'bad.json'))).rejects.toThrow('bad.json: The content is cut off');
    await play();
  });

  it('are not overwritten after another instance has saved to them', async () => {
    const home = scratch();
    const path = writeGame(home, sampleGame({}));
    const [first, second] = [await instance(home), await instance(home)];
    for (const { session } of [first, second]) await session.opener.openFile(path);
    await first.play();
    await first.session.save(false);
    expect(first.desktop.askWhereToSave).not.toHaveBeenCalled();
    await second.session.save(false);
    expect(second.desktop.askWhereToSave).toHaveBeenCalled();
    expect(JSON.parse(readFileSync(path, 'utf8')).cursor).toBe(1);
  });

  it.each([
    ['Runde 1.5', 'Runde 1.5.spieltisch'],
    ['plain', 'plain.spieltisch'],
    ['.hidden', '.hidden.spieltisch'],
    ['mine.spieltisch', 'mine.spieltisch'],
    ['mine.json', 'mine.json'],
  ])('named %s are saved as %s', async (typed, saved) => {
    const folder = scratch();
    const { session, desktop } = await instance(scratch());
    await session.opener.newGame(PLAN);
    desktop.askWhereToSave.mockResolvedValueOnce(join(folder, typed));
    await session.save(true);
    expect(readdirSync(folder)).toEqual([saved]);
  });

  it('are not replaced unasked by the name with its extension', async () => {
    const folder = scratch();
    writeFileSync(join(folder, '1.5.spieltisch'), 'old');
    const { session, desktop } = await instance(scratch());
    await session.opener.newGame(PLAN);
    desktop.askWhereToSave.mockResolvedValueOnce(join(folder, '1.5'));
    await session.save(true);
    expect(desktop.askWhereToSave).toHaveBeenLastCalledWith(folder, '1.5.spieltisch');
    expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual(['old']);
  });

  it('are looked for where the last dialog ended, also after a restart', async () => {
    const [home, folder] = [scratch(), scratch()];
    const first = await instance(home);
    first.desktop.askFileToOpen.mockResolvedValueOnce(writeGame(folder, sampleGame({})));
    await first.session.opener.openFile();
    await first.session.closeGame();
    const { session, desktop } = await instance(home);
    await session.opener.newGame(PLAN);
    await session.opener.openFile();
    await session.save(true);
    expect([desktop.askFileToOpen, desktop.askWhereToSave].map(({ mock }) => mock.calls[0][0])).toEqual([
      folder,
      folder,
    ]);
  });

  it('never start a command that they name as a bot', async () => {
    const home = scratch();
    const { session, shows, notices } = await instance(home);
    await session.opener.openFile(writeGame(home, sampleGame({ bots: [`touch ${join(home, 'ran')}`] })));
    await shows({ cursor: 1 });
    expect(notices[0]).toContain('is not known on this computer');
    expect(readdirSync(home)).not.toContain('ran');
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
