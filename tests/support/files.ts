import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratchFolder } from '../../scripts/drive/places';

export const CLI = join(import.meta.dirname, '../../out/main/cli.js');

export const fixturePath = (name) => join(import.meta.dirname, '../fixtures', name);

export const fixtureLines = (name) =>
  readFileSync(fixturePath(name), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export function scratch() {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
