// The file of a network game that is being played. It reads as a game that a crash has stopped, which is what it is if
// its writer dies. Until then it holds live secrets, so the writer signs it and keeps touching it, and nobody opens it.
import { open, stat, utimes } from 'node:fs/promises';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Type } from '@sinclair/typebox';
import { printable } from '@shared/names';
import { attempt, Refusal } from '../base/refusal';
import { validate } from '../base/validate';
import { noteStart } from '../table/fair-play';
import { toRecord, type LoadedGame } from '../table/loaded-game';
import { errorCode, onFile } from './file-errors';
import { readRecord, recordText } from './record-file';

const BEAT_MS = 1000;
const BEATS_AWAITED = 4;

const Signed = Type.Object({ running: Type.Object({ host: Type.String(), pid: Type.Integer({ minimum: 1 }) }) });

export function runningText(game: LoadedGame): string {
  const record = {
    ...toRecord(game),
    ending: { reason: 'crash' as const, seat: null },
    running: { host: hostname(), pid: process.pid },
  };
  return recordText(record);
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

/** What can be told at once. */
export function mayStillRun({ header }: LoadedGame): boolean {
  const signed = 'running' in header ? attempt(() => validate(Signed, header)) : null;
  if (!signed || signed instanceof Refusal) return false;
  return signed.running.host !== hostname() || isAlive(signed.running.pid);
}

/** Opening makes a network drive look again. */
async function touchedAt(path: string): Promise<number> {
  const handle = await open(path);
  return (await handle.stat().finally(() => handle.close())).mtimeMs;
}

/** Watches for a touch, since another machine's clock says nothing, and a process id may have been given out again. */
export async function stillRuns(path: string, game: LoadedGame): Promise<boolean> {
  if (!mayStillRun(game)) return false;
  const first = await touchedAt(path);
  for (let beat = 0; beat < BEATS_AWAITED; beat++) {
    await sleep(BEAT_MS);
    if ((await touchedAt(path)) !== first) return true;
  }
  return false;
}

/** As `readRecord`, for whatever could show a secret. */
export async function readIdleRecord(path: string): ReturnType<typeof readRecord> {
  const read = await readRecord(path);
  await onFile(printable(path), async () => {
    if (await stillRuns(path, read.game)) throw new Refusal('record.running');
  });
  Reflect.deleteProperty(read.game.header, 'running');
  // The next save would lose the only date that such a record has.
  noteStart(read.game, (await onFile(printable(path), () => stat(path))).mtimeMs);
  return read;
}
