import { randomBytes } from 'node:crypto';
import { readdir, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { StoredGame } from '@shared/table';
import { causeOf } from '../base/refusal';
import { isPlayedOut, shortNames, type LoadedGame } from '../table/loaded-game';
import { onFile } from './file-errors';
import { markOf } from './learning-mark';
import { readRecord, RECORD_EXTENSION } from './record-file';
import { removeLeftovers } from './write-file';

const FINISHED_KEPT = 20;
const ID = new RegExp(`^([\\w-]{1,80})\\.${RECORD_EXTENSION}$`);

/**
 * The folder of automatic saves. Each open game writes to a file with a new random name, and continuing a game
 * renames its file. So two instances never write to one file, and no lock can be left behind.
 */
export class Autosaves {
  constructor(private readonly folder: string) {}

  newPath(): string {
    return this.pathOf(`${new Date().toISOString().slice(0, 10)}-${randomBytes(8).toString('hex')}`);
  }

  async read(id: string): Promise<LoadedGame> {
    return (await readRecord(this.pathOf(id))).game;
  }

  /** Returns the game's new path. If the rename fails, so will the next save, and that is reported. */
  async claim(id: string): Promise<string> {
    const path = this.newPath();
    await rename(this.pathOf(id), path).catch(() => undefined);
    return path;
  }

  discard(id: string): Promise<void> {
    return onFile(this.pathOf(id), () => rm(this.pathOf(id), { force: true }));
  }

  /** Newest first. Also clears out the oldest finished games; one that is unfinished or studied is never removed. */
  async list(): Promise<StoredGame[]> {
    await removeLeftovers(this.folder);
    const names = await readdir(this.folder).catch(() => []);
    const entries = await Promise.all(names.map((name) => this.visit(name)));
    const games = entries.filter((entry) => entry !== null).sort((a, b) => b.savedAt - a.savedAt);
    const surplus = games
      .filter((game) => game.problem === null && game.finished && !game.isStudied)
      .slice(FINISHED_KEPT);
    await Promise.allSettled(surplus.map(({ id }) => this.discard(id)));
    return games.filter((game) => !surplus.includes(game));
  }

  private pathOf(id: string): string {
    return join(this.folder, `${id}.${RECORD_EXTENSION}`);
  }

  private async visit(name: string): Promise<StoredGame | null> {
    const path = join(this.folder, name);
    const savedAt = (await stat(path).catch(() => null))?.mtimeMs;
    if (savedAt === undefined) return null;
    const id = ID.exec(name)?.[1];
    if (!id) return null;
    try {
      const game = await this.read(id);
      const { rules, state } = game.history;
      const progress = rules.report.progress(state);
      return {
        id,
        savedAt,
        game: rules.id,
        names: shortNames(game),
        progress,
        finished: isPlayedOut(game),
        isStudied: game.history.lines.length > 1 || game.history.canRedo,
        learning: markOf(game)?.kind ?? null,
        problem: null,
      };
    } catch (error) {
      return { id, savedAt, problem: causeOf(error) };
    }
  }
}
