// One bot process: turns its output into checked messages, and everything else into a fault.
import { constants, getPriority, setPriority } from 'node:os';
import { FromBot, type ToBot } from '@shared/bot-protocol';
import { message } from '@shared/message';
import { shorten } from '@shared/names';
import { parseJsonText } from '../base/json';
import { validateTagged } from '../base/validate';
import { errorCode } from '../storage/file-errors';
import { causeIn, KEPT, type ErrorLog } from './error-log';
import { BotFault } from './fault';
import { spawnBot, type BotCommand, type Spawned } from './spawn';

/** Limits on what a bot may print between two of our messages, standard error included. */
const MAX_LETTERS = 8_000_000;
const MAX_LINES = 20_000;
const LAST_WORDS_MS = 100;
const COMMAND_NOT_RUN = [126, 127, 9009];

export class BotProcess {
  /** Why the process is gone, or null while it runs. */
  fault: BotFault | null = null;
  private listener: ((event: FromBot | BotFault) => void) | null = null;
  private partLine = '';
  private errors = '';
  private hasSpoken = false;
  private printed = { letters: 0, lines: 0 };

  /** Throws a BotFault if the system has no room for another process. */
  static start(command: BotCommand, log: ErrorLog): BotProcess {
    try {
      return new BotProcess(spawnBot(command), log);
    } catch (error) {
      throw missing(errorCode(error) ?? String(error));
    }
  }

  private constructor(
    private readonly spawned: Spawned,
    log: ErrorLog,
  ) {
    const { child } = spawned;
    child.on('error', ({ message }) => this.fail(missing(message)));
    // The exit can be reported before the last output.
    child.on('exit', (code, signal) => setTimeout(() => this.exited(code, signal), LAST_WORDS_MS).unref());
    child.stdin.on('error', () => undefined); // the exit says more
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.read(text));
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.errors = (this.errors + text).slice(-KEPT.last);
      log.add(text);
      this.count(text.length, 0);
    });
  }

  /** Its threads and children inherit this, so it must come before they start. */
  lowerPriority(): void {
    const { pid } = this.spawned.child;
    try {
      if (pid) setPriority(pid, Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
    } catch {
      // It has ended already, which its exit reports.
    }
  }

  send(message: ToBot): void {
    this.printed = { letters: this.partLine.length, lines: 0 };
    if (!this.fault) this.spawned.child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  /** Waits for the first message that `pick` takes. Rejects with the fault if the process fails first. */
  until<T>(pick: (message: FromBot) => T | undefined): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.fault) return reject(this.fault);
      this.listener = (event) => {
        if (event instanceof BotFault) return reject(event);
        const picked = pick(event);
        if (picked !== undefined) resolve(picked);
      };
    });
  }

  fail(fault: BotFault): void {
    if (this.fault) return;
    this.fault = fault;
    const { stdin, stdout, stderr } = this.spawned.child;
    for (const stream of [stdin, stdout]) stream.destroy();
    // What is already in that pipe may tell why.
    setImmediate(() => stderr.destroy());
    this.spawned.kill();
    this.listener?.(fault);
  }

  close(): void {
    this.fail(new BotFault('exit', message('bot.closed')));
  }

  private exited(code: number | null, signal: string | null): void {
    const words = causeIn(this.errors);
    if (!this.hasSpoken && code !== null && COMMAND_NOT_RUN.includes(code)) return this.fail(missing(words));
    const how = [signal ?? `status ${code}`, words].filter(Boolean).join(': ');
    this.fail(new BotFault('exit', message('bot.exited', { how })));
  }

  private count(letters: number, lines: number): void {
    this.printed.letters += letters;
    this.printed.lines += lines;
    if (this.printed.letters <= MAX_LETTERS && this.printed.lines <= MAX_LINES) return;
    this.fail(new BotFault('flood', message('bot.flooded')));
  }

  private read(text: string): void {
    const lines = text.split('\n');
    lines[0] = this.partLine + lines[0];
    this.partLine = lines.pop() ?? '';
    this.count(text.length, lines.length);
    for (const line of lines) if (!this.fault && line.trim() !== '') this.readLine(line.trim());
  }

  private readLine(line: string): void {
    let said: FromBot;
    try {
      const parsed = parseJsonText(line) as { type?: unknown };
      // A later protocol may add kinds of message.
      if (typeof parsed.type === 'string' && !Object.hasOwn(FromBot, parsed.type)) return;
      said = validateTagged(FromBot, parsed);
    } catch {
      return this.fail(new BotFault('rubbish', message('bot.rubbish', { line: shorten(line, 60) })));
    }
    this.hasSpoken = true;
    this.listener?.(said);
  }
}

const missing = (cause: string) => new BotFault('missing', message('bot.unstarted', { cause }));
