import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import pLimit from 'p-limit';
import type { Message } from '@shared/message';
import { causeOf, Refusal } from '../base/refusal';
import type { Match } from '../match/match';
import { readBytes } from './read-json';
import { writeRecord } from './record-file';
import { keepTouching, matchText } from './running-game';
import type { Readers } from './write-file';

const RETRY_MS = 2000;

interface Version {
  text: string;
  readers: Readers;
}

export interface AutosaverOptions {
  /** A text that is already in some file. Nothing is written until the game differs from it. */
  stored?: string | null;
  /** For a record outside the profile: once the game is over, it holds no secret, and others may read it. */
  isPublished?: boolean;
  failed(cause: Message): void;
  worksAgain(): void;
}

/** Keeps one game's file up to date. It reports a failing disk once, keeps trying, and reports when it works again. */
export class Autosaver {
  isFailing = false;
  private saved: string | null;
  private latest: Version | null = null;
  private readonly inTurn = pLimit(1);
  private stopTouching: (() => void) | null = null;
  private retry?: NodeJS.Timeout;

  constructor(
    readonly path: string,
    private readonly options: AutosaverOptions,
  ) {
    this.saved = options.stored ?? null;
  }

  /** Writes the game as it stands now, after any earlier write. Never rejects. */
  store(match: Match): Promise<void> {
    if (match.status !== 'running') this.stopTouching?.();
    else this.stopTouching ??= keepTouching(this.path);
    this.latest = { text: matchText(match), readers: this.options.isPublished && match.isOver ? 'usual' : 'owner' };
    return this.inTurn(() => this.write());
  }

  /** Writes once more if the last write failed, or if something has damaged the file since. Never rejects. */
  check(): Promise<void> {
    return this.inTurn(async () => {
      // A file that has gone was claimed by another window, or deleted on purpose.
      const found = await readBytes(this.path).catch((error) => (error instanceof Refusal ? '' : null));
      if (found !== null && String(found) !== this.saved) this.saved = null;
      await this.write();
    });
  }

  /** No more tries follow. */
  async close(): Promise<void> {
    await this.check();
    clearTimeout(this.retry);
    this.stopTouching?.();
  }

  private async write(): Promise<void> {
    const { latest, options } = this;
    clearTimeout(this.retry);
    if (!latest || latest.text === this.saved) return;
    try {
      // The folder is for others too. If it cannot be made, the write tells why.
      if (options.isPublished) await mkdir(dirname(this.path), { recursive: true }).catch(() => undefined);
      await writeRecord(this.path, latest.text, latest.readers);
      if (this.isFailing) options.worksAgain();
      [this.saved, this.isFailing] = [latest.text, false];
    } catch (error) {
      if (!this.isFailing) options.failed(causeOf(error));
      [this.saved, this.isFailing] = [null, true];
      this.retry = setTimeout(() => this.inTurn(() => this.write()), RETRY_MS).unref();
    }
  }
}
