// Every frame of a check, a line each, written as it happens.
import { appendFileSync } from 'node:fs';
import type { Message } from '@shared/message';
import { printableJson } from '@shared/names';
import { fileRefusal } from '../../storage/file-errors';

export type LogEntry = { from: 'program' | 'check'; frame: string } | { event: string; [detail: string]: unknown };

export class FrameLog {
  private readonly began = performance.now();
  private hasFailed = false;

  constructor(
    readonly path: string,
    private readonly failed: (cause: Message) => void,
  ) {}

  /** A full disk costs the log, and not the check. */
  note(entry: LogEntry): void {
    if (this.hasFailed) return;
    const line = JSON.stringify({ ms: Math.round(performance.now() - this.began), ...entry });
    try {
      appendFileSync(this.path, `${printableJson(line)}\n`);
    } catch (error) {
      this.hasFailed = true;
      this.failed(fileRefusal(this.path, error).text);
    }
  }
}
