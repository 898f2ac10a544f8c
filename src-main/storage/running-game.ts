// The file of a game that is being played over a network or in an arena. It holds live secrets, so its writer signs it
// and keeps touching it, and nobody opens it until the game is over or the writer has died.
import { open, utimes } from 'node:fs/promises';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { printable } from '@shared/names';
import { Refusal } from '../base/refusal';
import type { Match } from '../match/match';
import { toRecord } from '../record/write';
import { errorCode, onFile } from './file-errors';
import { readRecord, recordText } from './record-file';

const BEAT_MS = 1000;
const BEATS_AWAITED = 4;

/** A running game's text also has the ending that holds if we die, for the programs that do not know `running`. */
export function matchText(match: Match): string {
  const record = toRecord(match);
  if (match.status !== 'running') return recordText(record);
  const signed = { ending: { reason: 'crash' as const, seat: null }, running: { host: hostname(), pid: process.pid } };
  return recordText({ ...record, ...signed });
}

/** Gives the function that stops it. */
export function keepTouching(path: string): () => void {
  const beat = setInterval(() => utimes(path, new Date(), new Date()).catch(() => undefined), BEAT_MS).unref();
  return () => clearInterval(beat);
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** Takes note of a writer that is known to be dead without waiting: one on this machine. */
export function checkWriterAtOnce(match: Match): void {
  const { writer } = match;
  if (writer?.host === hostname() && !isAlive(writer.pid)) match.loseWriter();
}

/** Opening makes a network drive look again. */
async function touchedAt(path: string): Promise<number> {
  const handle = await open(path);
  return (await handle.stat().finally(() => handle.close())).mtimeMs;
}

/** Watches for a touch, since another machine's clock says nothing, and a process id may have been given out again. */
export async function checkWriter(path: string, match: Match): Promise<void> {
  checkWriterAtOnce(match);
  if (!match.writer) return;
  const look = () => onFile(printable(path), () => touchedAt(path));
  const first = await look();
  for (let beat = 0; beat < BEATS_AWAITED; beat++) {
    await sleep(BEAT_MS);
    if ((await look()) !== first) return;
  }
  match.loseWriter();
}

/** As `readRecord`, but it refuses a game that is still running. The window and every command open files with this. */
export async function readIdleRecord(path: string): ReturnType<typeof readRecord> {
  const read = await readRecord(path);
  await checkWriter(path, read.match);
  await onFile(printable(path), async () => {
    if (read.match.status === 'running') throw new Refusal('record.running');
  });
  return read;
}
