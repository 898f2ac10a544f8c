// Runs a day from its folder: the relay with its referee, and all that must reach the disk.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Venue } from '@shared/day';
import { message, type Message } from '@shared/message';
import { deferred } from '../../base/deferred';
import { causeOf, Refusal } from '../../base/refusal';
import type { BotCommand } from '../../bots/spawn';
import { Referee, type RefereeOutput } from '../../network/relay/referee';
import { startRelay } from '../../network/relay/server';
import { readRecord } from '../../storage/record-file';
import { DayFolder, type Day, type Ruling } from './folder';
import { Hall } from './hall';
import { seatsIn } from './planned-room';
import { publishDay } from './publish';
import { codecFor } from './terms';
import { verdictOn } from './verdicts';

const TICK_MS = 200;
/** The standings and the sheets take longer to make, and nobody waits for them. */
const PUBLISH_MS = 2000;

export interface DayOptions extends RefereeOutput {
  secret: string;
  /** In place of the day's own. */
  venue: Partial<Venue>;
  /** What is started for the bot of a group. Refuses one that may not be. */
  commandOf(bot: string, group: string): BotCommand;
  /** The folder cannot be written or read. More tries follow. */
  warn(cause: Message): void;
  /** Nothing is left to play. A ruling can change that. */
  ended?(): void;
}

export interface RunningDay {
  day: Day;
  /** Refuses if the folder does not have all that happened. */
  close(): Promise<void>;
}

/** A kill can come between a game's end and the note of its verdict. */
async function recover(folder: DayFolder, { plays }: Day): Promise<void> {
  for (const play of plays) {
    if (play.verdict || !play.file) continue;
    const read = await readRecord(join(folder.path, play.file)).catch(() => null);
    const seats = read && seatsIn(read.match.fullNames, play.names);
    if (seats && !seats.includes(-1)) play.verdict = verdictOn(read.match, seats, null);
  }
}

/** Writes what has changed. It tells of a failure once, and tries again at the next call. */
class DayWriter {
  isFailing = false;
  private readonly stale = { day: true, now: true, reports: true };
  private publishedAt = -Infinity;

  constructor(
    private readonly folder: DayFolder,
    private readonly day: Day,
  ) {}

  changed(isLasting: boolean): void {
    Object.assign(this.stale, { now: true }, isLasting && { day: true, reports: true });
  }

  async write(hall: Hall, isUrgent: boolean): Promise<void> {
    await this.ifStale('day', () => this.folder.writeDay(this.day));
    await this.ifStale('now', () => this.folder.writeNow(hall.now));
    if (!isUrgent && performance.now() < this.publishedAt + PUBLISH_MS) return;
    await this.ifStale('reports', async () => {
      this.publishedAt = performance.now();
      await publishDay(this.folder.path, this.day, hall.rulings);
    });
  }

  private async ifStale(part: keyof DayWriter['stale'], write: () => Promise<void>): Promise<void> {
    if (!this.stale[part]) return;
    this.stale[part] = false;
    await write().catch((error) => ((this.stale[part] = true), Promise.reject(error)));
  }
}

async function open(folder: DayFolder, options: DayOptions) {
  const { secret, say, commandOf } = options;
  const [day, rulings]: [Day, Ruling[]] = [await folder.readDay(), await folder.readRulings()];
  const bots = new Map(day.groups.flatMap(({ name, bot }) => (bot === null ? [] : [[name, commandOf(bot, name)]])));
  await recover(folder, day);
  const writer = new DayWriter(folder, day);
  const access = { server: '', secret };
  const codec = await codecFor(day.terms);
  const hall = new Hall({ day, codec, bots, access, say, changed: (isLasting) => writer.changed(isLasting) }, rulings);
  const referee = new Referee(folder.path, day.terms.limitMs, options);
  const { address = day.venue.address, port = day.venue.port } = options.venue;
  const relay = await startRelay({
    address,
    port,
    secret,
    watch: (room) => referee.watch(room, hall.termsOf(room)),
    doorkeeper: (knock) => hall.knock(knock),
  });
  [access.server, day.venue] = [relay.url, { address, port: Number(new URL(relay.url).port || 80) }];
  return { day, hall, writer, referee, relay };
}

async function run(folder: DayFolder, options: DayOptions, opened: (day: Day) => void, signal: AbortSignal) {
  const { day, hall, writer, referee, relay } = await open(folder, options);
  opened(day);
  await sleep(0);
  hall.update();
  let areRulingsDamaged = false;
  /** A ruling that cannot be read is told of once, and the day goes on without it. */
  async function takeRulings() {
    try {
      const rulings = await folder.readRulings();
      areRulingsDamaged = false;
      if (rulings.length === hall.rulings.length) return;
      hall.rulings = rulings;
      hall.update();
    } catch (error) {
      if (!areRulingsDamaged) options.warn(causeOf(error));
      areRulingsDamaged = true;
    }
  }
  for (let wasOver = false; !signal.aborted; await sleep(TICK_MS)) {
    hall.checkClocks();
    await takeRulings();
    try {
      const { isOver } = hall.schedule;
      await writer.write(hall, isOver);
      if (writer.isFailing) options.say(message('saving.worksAgain'));
      if (isOver && !wasOver) options.ended?.();
      [writer.isFailing, wasOver] = [false, isOver];
    } catch (error) {
      if (!writer.isFailing) options.warn(causeOf(error));
      writer.isFailing = true;
    }
  }
  hall.close();
  const areRecordsKept = await referee.close();
  await relay.close();
  await writer.write(hall, true);
  if (!areRecordsKept) throw new Refusal('day.unwritten');
}

/** Settles once the relay listens. */
export async function runDay(path: string, options: DayOptions): Promise<RunningDay> {
  const folder = new DayFolder(path);
  await folder.readDay(); // refuses before a lock makes the folder
  const [opened, stop] = [deferred<Day>(), new AbortController()];
  const ended = folder.hold(() => run(folder, options, opened.resolve, stop.signal));
  ended.catch(opened.reject);
  return { day: await opened.promise, close: () => (stop.abort(), ended) };
}
