// A tournament's game while it is played, for the projector. A game that is over within a moment gets none.
import { rm } from 'node:fs/promises';
import { runningText } from '../storage/running-game';
import { writeAtomically } from '../storage/write-file';
import type { LoadedGame } from '../table/loaded-game';

export const LIVE_SUFFIX = '.live';
const EVERY_MS = 700;

export class LiveFile {
  private readonly path: string;
  private timer?: NodeJS.Timeout;
  private writing = Promise.resolve();

  constructor(record: string) {
    this.path = record + LIVE_SUFFIX;
  }

  /** It is only for show, so a failed write is passed over. */
  show(game: LoadedGame): void {
    const write = () => writeAtomically(this.path, runningText(game)).catch(() => undefined);
    this.timer = setInterval(() => (this.writing = this.writing.then(write)), EVERY_MS);
  }

  async remove(): Promise<void> {
    clearInterval(this.timer);
    await this.writing;
    await rm(this.path, { force: true }).catch(() => undefined);
  }
}
