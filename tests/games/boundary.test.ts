// dependency-cruiser holds the imports. This holds the words.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { GAME_IDS } from '../../src-main/games/lookup';

it.each(GAME_IDS)('outside its folders, only the registries and the catalogues name %s', (id) => {
  const mayName = new RegExp(`/games/(${id}/|index\\.ts)|^shared/locales/`);
  const files = ['shared', 'src-main', 'src-renderer'].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .map((file) => `${folder}/${file}`)
      .filter((file) => /\.\w+$/.test(file)),
  );
  const naming = files.filter((file) => new RegExp(`\\b${id}`, 'i').test(readFileSync(file, 'utf8')));
  expect(naming.length).toBeGreaterThan(2);
  expect(naming.filter((file) => !mayName.test(file))).toEqual([]);
});
