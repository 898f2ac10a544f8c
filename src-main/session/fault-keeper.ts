// Keeps the position of a bot's fault among the caches, since the game's own file moves on.
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { askCommand } from '../bots/ask-command';
import type { Match } from '../match/match';
import { toRecord } from '../record/write';
import { RECORD_EXTENSION, recordText, writeRecord } from '../storage/record-file';

const MOST_KEPT = 50;

export class FaultKeeper {
  private count = 0;

  constructor(private readonly folder: string) {}

  /** Gives the command that asks the bot again, or null if the disk refuses. */
  async keep(bot: string, match: Match, place = match.present): Promise<string | null> {
    const path = join(this.folder, `${Date.now()}-${++this.count}.${RECORD_EXTENSION}`);
    const command = askCommand(bot, path, place.at);
    try {
      await writeRecord(path, recordText(toRecord(match, place)));
      const older = (await readdir(this.folder)).sort().slice(0, -MOST_KEPT);
      await Promise.all(older.map((name) => rm(join(this.folder, name), { force: true })));
      return command;
    } catch {
      return null;
    }
  }
}
