// The host's end of the bot protocol: the clock, cancelling, and a new process after a fault.
import { once } from 'node:events';
import { PROTOCOL_VERSION, type Turn } from '@shared/bot-protocol';
import { message } from '@shared/message';
import { MAX_THINK_MS } from '@shared/pace';
import { BotFault } from './fault';
import { BotProcess } from './process';
import type { BotCommand } from './spawn';

/** How long an answer may take after its budget, or after `stop`: for pipes and a busy machine. */
export const GRACE_MS = 500;
/** For one of our own bots where no rival waits: on a busy machine, it is late through no fault of its own. */
export const PATIENT_GRACE_MS = 15_000;
const START_LIMIT_MS = 8000;

export interface BotSpec {
  /** Null for a name that this computer does not know. */
  command: BotCommand | null;
  threads?: number;
  seed?: number;
  /** In place of GRACE_MS. */
  graceMs?: number;
}

export interface Question {
  turn: Turn;
  thinkMs: number;
  signal: AbortSignal;
  onInfo?(candidates: { move: unknown }[]): void;
}

export interface BotReply {
  move: unknown;
  proven?: unknown;
  /** From sending the turn to reading the answer. */
  ms: number;
}

const late = () => new BotFault('timeout', message('bot.late'));

const neverReady = () => new BotFault('timeout', message('bot.neverReady', { seconds: START_LIMIT_MS / 1000 }));

export class BotClient {
  private running: { process: BotProcess; ready: Promise<string> } | null = null;
  private previous: Promise<unknown> = Promise.resolve();
  private lastId = 0;
  private closed = false;

  constructor(private readonly spec: BotSpec) {}

  /** Starts the process unless it runs, and gives the name that the bot calls itself. */
  async start(): Promise<string> {
    return this.connect().ready;
  }

  /** Rejects with a BotFault. With the start of a process, it never takes longer than MAX_THINK_MS and the grace. */
  ask(question: Question): Promise<BotReply> {
    const began = performance.now();
    // A cancelled question is over within the grace.
    const reply = this.previous.then(() => this.exchange(question, began));
    this.previous = reply.catch(() => undefined);
    return reply;
  }

  /** Ends the process; the next question starts a new one. */
  dismiss(): void {
    this.running?.process.close();
  }

  close(): void {
    this.closed = true;
    this.dismiss();
  }

  private connect(): NonNullable<BotClient['running']> {
    const { command, threads, seed } = this.spec;
    if (!command || this.closed) throw new BotFault('missing', message('bot.unknown'));
    if (this.running && !this.running.process.fault) return this.running;
    const process = BotProcess.start(command);
    const limit = setTimeout(() => process.fail(neverReady()), START_LIMIT_MS);
    const ready = process
      .until((message) => (message.type === 'ready' ? (message.name ?? '') : undefined))
      .finally(() => clearTimeout(limit));
    process.send({ type: 'hello', protocol: PROTOCOL_VERSION, threads, seed });
    return (this.running = { process, ready });
  }

  private async exchange({ turn, thinkMs, signal, onInfo }: Question, began: number): Promise<BotReply> {
    signal.throwIfAborted();
    const { process, ready } = this.connect();
    // A cancelled question must not hold up the next while the process starts.
    await Promise.race([ready, once(signal, 'abort')]);
    signal.throwIfAborted();

    const id = ++this.lastId;
    const sent = performance.now();
    const budgetMs = Math.max(1, Math.floor(Math.min(thinkMs, began + MAX_THINK_MS + 1 - sent)));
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
      const { move, proven } = await answer;
      return { move, proven, ms: performance.now() - sent };
    } finally {
      signal.removeEventListener('abort', stop);
      clearTimeout(budget);
      clearTimeout(lastCall);
      lastCall = undefined;
    }
  }
}
