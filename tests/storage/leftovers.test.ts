import { mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratch } from '../support/files';
import { instance, PLAN } from '../support/session';

it('what a killed write has left is cleared out of every folder that we write to, once it is old', async () => {
  const [home, documents] = [scratch(), scratch()];
  const folders = [home, join(home, 'games'), documents];
  const yesterday = new Date(Date.now() - 86_400_000);
  for (const folder of folders) {
    mkdirSync(folder, { recursive: true });
    for (const name of ['.spieltisch-old.tmp', 'other.tmp', '.spieltisch-new.tmp']) {
      writeFileSync(join(folder, name), '');
      if (!name.includes('new')) utimesSync(join(folder, name), yesterday, yesterday);
    }
  }
  const { stored, session, desktop } = await instance(home);
  desktop.askWhereToSave.mockResolvedValue(join(documents, 'mine.spieltisch'));
  await session.opener.newGame(PLAN);
  await session.save(true);
  await session.closeGame();
  await stored();
  for (const folder of folders) {
    const left = readdirSync(folder).filter((name) => name.endsWith('.tmp'));
    expect(left.sort()).toEqual(['.spieltisch-new.tmp', 'other.tmp']);
  }
});
