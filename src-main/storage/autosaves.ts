import { randomBytes } from 'node:crypto';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { namesIn, onFile } from './file-errors';
import { RECORD_EXTENSION } from './record-file';

const ID = new RegExp(`^([\\w-]{1,80})\\.${RECORD_EXTENSION}$`);

/**
 * The folder of automatic saves. Each open game writes to a file with a new random name, and continuing a game
 * renames its file. So two instances never write to one file, and no lock can be left behind.
 */
export class Autosaves {
  constructor(readonly folder: string) {}

  newId(): string {
    return `${new Date().toISOString().slice(0, 10)}-${randomBytes(8).toString('hex')}`;
  }

  newPath(): string {
    return this.pathOf(this.newId());
  }

  pathOf(id: string): string {
    return join(this.folder, `${id}.${RECORD_EXTENSION}`);
  }

  async ids(): Promise<string[]> {
    return (await namesIn(this.folder)).flatMap((name) => ID.exec(name)?.[1] ?? []);
  }

  /** Returns the game's new id. If the rename fails, so will the next save, and that is reported. */
  async claim(id: string): Promise<string> {
    const claimed = this.newId();
    await rename(this.pathOf(id), this.pathOf(claimed)).catch(() => undefined);
    return claimed;
  }

  /** Only when its owner asks, or once another file holds all that this one did. */
  discard(id: string): Promise<void> {
    return onFile(this.pathOf(id), () => rm(this.pathOf(id), { force: true }));
  }
}
