import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { english } from '@shared/translate';
import { NO_DEFAULTS, readPoolDefaults } from '../../src-main/storage/pool-defaults';
import { SettingsFile } from '../../src-main/storage/settings-file';
import { fixturePath, scratch } from '../support/files';

const TEXT = readFileSync(fixturePath('1.0.0/defaults.json'), 'utf8');
const DEFAULTS = JSON.parse(TEXT);

async function read(content) {
  const path = join(scratch(), 'defaults.json');
  writeFileSync(path, content);
  const { defaults, problem } = await readPoolDefaults([path]);
  return { defaults, problem: problem && english(problem), path };
}

describe('the administrator’s defaults', () => {
  it.each([
    ['as released', TEXT],
    ['from Notepad', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
    ['from PowerShell', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ])('are read whole %s', async (_, content) => {
    expect(await read(content)).toMatchObject({ defaults: DEFAULTS, problem: null });
  });

  it('come from the first file that is there', async () => {
    const [gone, first, second] = ['a', 'b', 'c'].map((name) => join(scratch(), name));
    writeFileSync(first, '{ "language": "de" }');
    copyFileSync(fixturePath('1.0.0/defaults.json'), second);
    expect((await readPoolDefaults([gone, first, second])).defaults).toEqual({ ...NO_DEFAULTS, language: 'de' });
    expect(await readPoolDefaults([gone])).toEqual({ path: null, defaults: NO_DEFAULTS, problem: null });
  });

  it.each([
    [{ language: 'klingon' }, { language: 'system' }, 'language'],
    [{ relais: 'x' }, {}, 'relais'],
    [{ bots: [...DEFAULTS.bots, { name: 'Half' }] }, {}, 'command'],
    [{ bots: [...DEFAULTS.bots, { name: 'master', command: 'x' }] }, {}, 'master'],
  ])('lose only what is wrong in %j, and the file is named', async (wrong, instead, word) => {
    const { defaults, problem, path } = await read(JSON.stringify({ ...DEFAULTS, ...wrong }));
    expect(defaults).toEqual({ ...DEFAULTS, ...instead });
    for (const part of [path, word]) expect(problem).toContain(part);
  });

  it.each(['', '[]', '{ "language": ', 'language=de'])('stop nobody if they are %j', async (content) => {
    const { defaults, problem, path } = await read(content);
    expect([defaults, problem]).toEqual([NO_DEFAULTS, expect.stringContaining(path)]);
  });

  it('yield to a user’s own bot, and are never copied into the settings', async () => {
    const profile = scratch();
    const settings = new SettingsFile({ profile, defaults: [fixturePath('1.0.0/defaults.json')] }, () => {});
    await settings.load();
    expect(settings.bots).toEqual(DEFAULTS.bots);
    const own = { name: DEFAULTS.bots[0].name, command: 'mine' };
    await settings.update(() => ({ bots: [own] }));
    await settings.flush();
    expect(settings.bots).toEqual([own]);
    const stored = JSON.parse(readFileSync(join(profile, 'settings.json'), 'utf8'));
    expect(stored).toMatchObject({ language: 'system', bots: [own], network: { server: '' } });
  });
});
