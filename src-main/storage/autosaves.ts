import { randomBytes } from 'node:crypto';
import { readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { onFile } from './file-errors';
import { RECORD_EXTENSION } from './record-file';

const ID = new RegExp(`^([\\w-]{1,80})\\.${RECORD_EXTENSION}$`);

/**
 * The folder of automatic saves. Each open game writes to a file with a new random name, and continuing a game
 * renames its file. So two instances never write to one file, and no lock can be left behind.
 */
export class Autosaves {
  constructor(readonly folder: string) {}

  newPath(): string {
    return this.pathOf(`${new Date().toISOString().slice(0, 10)}-${randomBytes(8).toString('hex')}`);
  }

  pathOf(id: string): string {
    return join(this.folder, `${id}.${RECORD_EXTENSION}`);
  }

  async ids(): Promise<string[]> {
    return (await readdir(this.folder).catch(() => [])).flatMap((name) => ID.exec(name)?.[1] ?? []);
  }

  /** Returns the game's new path. If the rename fails, so will the next save, and that is reported. */
  async claim(id: string): Promise<string> {
    const path = this.newPath();
    await rename(this.pathOf(id), path).catch(() => undefined);
    return path;
  }

  /** The only way in which a game is ever deleted, and only when its owner asks. */
  discard(id: string): Promise<void> {
    return onFile(this.pathOf(id), () => rm(this.pathOf(id), { force: true }));
  }
}
