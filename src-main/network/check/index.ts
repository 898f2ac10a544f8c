// The check of another maker's program: a relay with one room, and one game after another in it.
import { join } from 'node:path';
import { message, type Message } from '@shared/message';
import { shorten } from '@shared/names';
import type { Quirks } from '@shared/network';
import { causeOf } from '../../base/refusal';
import type { Exercise, Finding } from '../../contract/examiner';
import type { Match } from '../../match/match';
import { toRecord } from '../../record/write';
import { freePathFor } from '../../storage/free-path';
import { RECORD_EXTENSION, recordText, writeRecord } from '../../storage/record-file';
import { checkWritable } from '../../storage/write-file';
import { listen, type Relay, type Site } from '../relay/server';
import { Findings, type Occasion, type Verdict } from './findings';
import { FrameLog } from './frame-log';
import type { Subject } from './judge';
import { Mailbox } from './mailbox';
import { Pace, type Pauses } from './pace';
import { refusedHandshake } from './strict';
import { exercisesFor, loadSubject, RECORDED, roleIn } from './syllabus';
import { Trial } from './trial';
import { ROOM, Visitor, type Arrival, type Role } from './visitor';

export interface CheckOptions extends Site, Pauses {
  /** Of the program under test. Without it, both. */
  role?: Role;
  deal?: string;
  /** For the log and the records. */
  folder: string;
  limitMs: number;
  /** For the program to come, and for a host's deal. */
  waitMs: number;
  /** Ends the check with what is known. */
  signal: AbortSignal;
  say(text: Message): void;
}

export interface RunningCheck {
  url: string;
  log: string;
  /** Plays the games, and closes the relay. */
  run(): Promise<Verdict[]>;
}

export async function startCheck(options: CheckOptions): Promise<RunningCheck> {
  const subject = await loadSubject();
  const exercises = await exercisesFor(subject, options);
  await checkWritable(options.folder);
  const { signal, say } = options;
  const log = new FrameLog(join(options.folder, 'frames.jsonl'), say);
  const arrivals = new Mailbox<Arrival>(signal);
  const relay = await listen(options, {
    serve: (socket, request) => void new Visitor(socket, request, { codec: subject.codec, log, arrivals, signal }),
    refused(status, request) {
      // Only the names of the headers: one of them holds the secret.
      log.note({ event: 'refused', status, headers: Object.keys(request.headers) });
      arrivals.put({ findings: [{ check: 'handshake', why: refusedHandshake(status, request) }], mayBeSlip: true });
    },
  });
  const examination = new Examination(subject, exercises, { ...options, log, arrivals });
  return { url: relay.url, log: log.path, run: () => examination.runOn(relay) };
}

class Examination {
  private readonly findings: Findings;
  private readonly pace: Pace;
  private readonly memory = { quirks: {} as Quirks, deals: [] as object[] };
  private played = 0;

  constructor(
    private readonly subject: Subject,
    /** Those that are still to be played. */
    private readonly exercises: Exercise[],
    private readonly options: CheckOptions & { log: FrameLog; arrivals: Mailbox<Arrival> },
  ) {
    this.findings = new Findings(subject.examiner);
    this.pace = new Pace(options, this.findings);
  }

  async runOn(relay: Relay): Promise<Verdict[]> {
    const { exercises, findings } = this;
    const { signal, waitMs } = this.options;
    try {
      for (let entry; exercises.length > 0 && (entry = await this.nextEntry());) await this.play(...entry);
    } finally {
      await relay.close();
    }
    if (exercises.length === 0) findings.pass('all-games');
    // A program that has failed may well not come back.
    else if (!findings.hasFailure) {
      const counts = { played: this.played, games: this.played + exercises.length };
      const why = signal.aborted
        ? message('check.interrupted', counts)
        : message('check.neverCame', { ...counts, room: ROOM, seconds: waitMs / 1000 });
      findings.fail({ check: 'all-games', why }, null);
    }
    return findings.verdicts;
  }

  /** Null if the program does not come. It may take either role, as long as a game is left for that. */
  private async nextEntry(): Promise<[Visitor, Exercise] | null> {
    const { exercises, played, findings } = this;
    const { arrivals, say, waitMs, limitMs, signal } = this.options;
    const [next] = exercises;
    const counts = { number: played + 1, games: played + exercises.length };
    const prompt = message(`check.next.${roleIn(next)}`, { ...counts, deal: next.name, about: next.about, room: ROOM });
    if (!signal.aborted) say(prompt);
    let slip: Finding | undefined;
    for (let arrival, deadline = performance.now() + waitMs; (arrival = await arrivals.next(deadline));) {
      if ('visitor' in arrival) {
        const { visitor, role } = arrival;
        if (!visitor.isKnocking) continue;
        const exercise = exercises.find((one) => roleIn(one) === role);
        if (exercise) return [visitor, exercise];
        visitor.refuse(role);
        say(message('both', { first: message(`check.noneLeft.${role}`), second: prompt }));
        continue;
      }
      for (const finding of arrival.findings) {
        say(message('check.turnedAway', { cause: finding.why }));
        if (arrival.mayBeSlip && finding === arrival.findings.at(-1)) slip = finding;
        else findings.fail(finding, null);
      }
      // Its user should not wait long for the report. One who has got in before has only mistyped, and may take their time.
      const soon = performance.now() + 2 * limitMs;
      if (soon >= deadline || (played > 0 && arrival.mayBeSlip)) continue;
      deadline = soon;
      say(message('check.endsSoon', { seconds: (2 * limitMs) / 1000 }));
    }
    if (slip) findings.fail(slip, null);
    return null;
  }

  private async play(visitor: Visitor, exercise: Exercise): Promise<void> {
    const { exercises, findings, pace, memory, options } = this;
    const { say, log, signal } = options;
    const [number, { name }] = [this.played + 1, exercise];
    const deal = name === RECORDED ? (options.deal ?? name) : name;
    const occasion: Occasion = { number, exercise: name, deal, isHosted: !exercise.deal, record: null };
    log.note({ event: 'game', number, deal: name });
    say(message(`check.entered.${roleIn(exercise)}`, { player: shorten(visitor.name), deal: name }));
    findings.pass('handshake', 'room');
    const outcome = await new Trial(this.subject, visitor, {
      ...options,
      exercise,
      pauseMs: pace.pauseMs,
      isRushed: Boolean(exercise.isRushed) && pace.mayRush,
      findings,
      memory,
      fail: (finding) => findings.fail(finding, occasion) && say(message('check.noticed', { cause: finding.why })),
    }).play();
    if (outcome.match) occasion.record = await this.keep(outcome.match, occasion);
    if (signal.aborted && !outcome.isFinished) return;
    this.played++;
    say(message(outcome.isFinished ? 'check.finished' : 'check.brokenOff', { number }));
    exercises.splice(exercises.indexOf(exercise), 1);
    if (!pace.learnFrom(outcome, occasion)) return;
    exercises.unshift(exercise);
    say(message('check.again', { ms: pace.pauseMs }));
  }

  /** Gives the record's path, or null if it could not be written. */
  private async keep(match: Match, { number, exercise }: Occasion): Promise<string | null> {
    const { folder, say } = this.options;
    match.otherKeys = { exercise };
    try {
      const path = await freePathFor(join(folder, `${number}-${exercise}.${RECORD_EXTENSION}`), match);
      await writeRecord(path, recordText(toRecord(match)), 'usual');
      return path;
    } catch (error) {
      say(causeOf(error));
      return null;
    }
  }
}
