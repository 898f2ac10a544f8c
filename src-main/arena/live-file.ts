// A tournament's game while it is played, for the projector. A game that is over within a moment gets none.
import { rm } from 'node:fs/promises';
import pLimit from 'p-limit';
import { matchText } from '../storage/running-game';
import { writeAtomically } from '../storage/write-file';
import type { Match } from '../match/match';

export const LIVE_SUFFIX = '.live';
const EVERY_MS = 700;

export class LiveFile {
  private readonly path: string;
  private timer?: NodeJS.Timeout;
  private readonly inTurn = pLimit(1);

  constructor(record: string) {
    this.path = record + LIVE_SUFFIX;
  }

  /** It is only for show, so a failed write is passed over. */
  show(match: Match): void {
    const write = () => writeAtomically(this.path, matchText(match)).catch(() => undefined);
    this.timer = setInterval(() => this.inTurn(write), EVERY_MS);
  }

  async remove(): Promise<void> {
    clearInterval(this.timer);
    await this.inTurn(() => rm(this.path, { force: true }).catch(() => undefined));
  }
}
