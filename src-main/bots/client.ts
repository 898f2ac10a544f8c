// The host's end of the bot protocol: the clock, cancelling, and a new process after a fault.
import { once } from 'node:events';
import { setImmediate as nextTick } from 'node:timers/promises';
import pLimit from 'p-limit';
import { PROTOCOL_VERSION, type Turn } from '@shared/bot-protocol';
import { message } from '@shared/message';
import { MAX_THINK_MS } from '@shared/pace';
import { cores } from './cores';
import { ErrorLog } from './error-log';
import { BotFault } from './fault';
import { BotProcess } from './process';
import type { BotCommand } from './spawn';

/** How long an answer may take after its budget, or after `stop`: for pipes and a busy machine. */
export const GRACE_MS = 500;
/** For one of our own bots where no rival waits: on a busy machine, it is late through no fault of its own. */
export const PATIENT_GRACE_MS = 15_000;
/** For a process that starts during its turn, and for one that nobody waits for yet, such as a JVM on a cold disk. */
const START_LIMIT_MS = { hurried: 8000, patient: 20_000 };

export interface BotSpec {
  /** Null for a name that this computer does not know. */
  command: BotCommand | null;
  threads?: number;
  seed?: number;
  /** In place of GRACE_MS. */
  graceMs?: number;
  /** In place of the limit for a patient start. */
  startMs?: number;
  /** Nobody waits for it, so it runs at a low priority, and claims no cores. */
  isInBackground?: boolean;
}

export interface Question {
  turn: Turn;
  thinkMs: number;
  signal: AbortSignal;
  onInfo?(candidates: { move: unknown; winChance?: unknown }[]): void;
}

export interface BotReply {
  move: unknown;
  proven?: unknown;
  evidence?: unknown;
  /** From sending the turn to reading the answer. */
  ms: number;
}

const late = () => new BotFault('timeout', message('bot.late'));

const neverReady = (ms: number) => new BotFault('timeout', message('bot.neverReady', { seconds: ms / 1000 }));

interface Running {
  process: BotProcess;
  ready: Promise<string>;
  isPatient: boolean;
  /** It has said all that was asked of it. A fault that comes now fails no question, so `takeFault` must tell of it. */
  isIdle: boolean;
}

export class BotClient {
  private running: Running | null = null;
  /** Of an idle process that has been replaced. */
  private untold: BotFault | null = null;
  private readonly errors = new ErrorLog();
  private readonly inTurn = pLimit(1);
  private lastId = 0;
  private closed = false;

  constructor(private readonly spec: BotSpec) {}

  /** Starts the process unless it runs, and gives the name that the bot calls itself. A patient start is off the clock. */
  async start({ isPatient = true } = {}): Promise<string> {
    return this.connect(isPatient).ready;
  }

  /** What its processes have printed to standard error since the last time. */
  async takeErrors(): Promise<string> {
    await nextTick();
    return this.errors.take();
  }

  /** What it did wrong between two questions, such as rubbish just after its move. Each such fault is given once. */
  takeFault(): BotFault | null {
    const { running, untold } = this;
    const fault = untold ?? (running?.isIdle ? running.process.fault : null);
    if (running && fault === running.process.fault && fault) running.isIdle = false;
    this.untold = null;
    return fault;
  }

  /** Rejects with a BotFault. With a start that is not patient, it never takes longer than MAX_THINK_MS and the grace. */
  ask(question: Question): Promise<BotReply> {
    const began = performance.now();
    // A cancelled question is over within the grace.
    const release = this.spec.isInBackground ? undefined : cores.claim();
    return this.inTurn(() => this.exchange(question, began)).finally(release);
  }

  /** Ends the process; the next question starts a new one. */
  dismiss(): void {
    if (!this.running) return;
    this.running.isIdle = false;
    this.running.process.close();
  }

  close(): void {
    this.closed = true;
    this.dismiss();
  }

  private connect(isPatient: boolean): Running {
    const { command, threads, seed } = this.spec;
    if (!command || this.closed) throw new BotFault('missing', message('bot.unknown'));
    if (this.running && !this.running.process.fault) return this.running;
    this.untold = this.takeFault();
    const process = BotProcess.start(command, this.errors);
    if (this.spec.isInBackground) process.lowerPriority();
    const limitMs = isPatient ? (this.spec.startMs ?? START_LIMIT_MS.patient) : START_LIMIT_MS.hurried;
    const limit = setTimeout(() => process.fail(neverReady(limitMs)), limitMs);
    const ready: Promise<string> = process
      .until((message) => (message.type === 'ready' ? (message.name ?? '') : undefined))
      .finally(() => clearTimeout(limit))
      .then((name) => ((running.isIdle = true), name));
    const running: Running = { process, ready, isPatient, isIdle: false };
    process.send({ type: 'hello', protocol: PROTOCOL_VERSION, threads, seed });
    return (this.running = running);
  }

  private async exchange({ turn, thinkMs, signal, onInfo }: Question, began: number): Promise<BotReply> {
    signal.throwIfAborted();
    const running = this.connect(false);
    const { process, ready, isPatient } = running;
    const starting = performance.now();
    // A cancelled question must not hold up the next while the process starts.
    await Promise.race([ready, once(signal, 'abort')]);
    signal.throwIfAborted();

    running.isIdle = false;
    const id = ++this.lastId;
    const sent = performance.now();
    const used = (isPatient ? starting : sent) - began;
    const budgetMs = Math.max(1, Math.floor(Math.min(thinkMs, MAX_THINK_MS + 1 - used)));
    let lastCall: NodeJS.Timeout | undefined;
    const stop = () => {
      if (lastCall) return;
      process.send({ type: 'stop', id });
      // If we were held up ourselves, the answer may be waiting in the pipe: read it first.
      lastCall = setTimeout(() => setImmediate(() => lastCall && process.fail(late())), this.spec.graceMs ?? GRACE_MS);
    };
    const budget = setTimeout(stop, budgetMs);
    signal.addEventListener('abort', stop);
    try {
      const answer = process.until((message) => {
        if (message.type === 'ready' || message.id !== id) return undefined;
        if (message.type === 'info') onInfo?.(message.candidates);
        return message.type === 'move' ? message : undefined;
      });
      process.send({ type: 'turn', id, ...turn, budgetMs });
      const { move, proven, evidence } = await answer;
      running.isIdle = true;
      return { move, proven, evidence, ms: performance.now() - sent };
    } finally {
      signal.removeEventListener('abort', stop);
      clearTimeout(budget);
      clearTimeout(lastCall);
      lastCall = undefined;
    }
  }
}
