// The files in a user's home.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '@shared/settings';
import type { Match } from '../../../src-main/match/match';
import { fromRecord } from '../../../src-main/record/read';
import { giveToUser, type Machine } from '../../drive/packaged';

export const profileIn = (home: string): string => join(home, '.config/spieltisch');
export const autosavesIn = (home: string): string => join(profileIn(home), 'games');

export function homeWith(machine: Machine, settings: Partial<Settings>): string {
  const home = machine.newHome();
  mkdirSync(autosavesIn(home), { recursive: true });
  writeFileSync(join(profileIn(home), 'settings.json'), JSON.stringify(settings));
  giveToUser(home);
  return home;
}

export const recordsIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.spieltisch'))
    .map((name) => join(folder, name));

export const gameIn = (path: string): Match => fromRecord(JSON.parse(readFileSync(path, 'utf8')));

/** The game in the newest automatic save. */
export function savedGame(home: string): Match {
  const savedAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const [newest] = recordsIn(autosavesIn(home)).sort((a, b) => savedAt(b) - savedAt(a));
  return gameIn(newest);
}

/** Puts a record among the automatic saves, from where it opens without a file dialog. Gives its id. */
export function store(home: string, content: string | Buffer): string {
  const path = join(autosavesIn(home), 'drill.spieltisch');
  writeFileSync(path, content);
  giveToUser(path);
  return 'drill';
}
