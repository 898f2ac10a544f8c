import { message, type Message } from '@shared/message';
import { printableLines, shorten } from '@shared/names';
import type { Ending } from '@shared/record';
import { english } from '@shared/translate';
import { range } from '../base/lists';
import { Random } from '../base/random';
import { Refusal } from '../base/refusal';
import { BotClient } from '../bots/client';
import { BotFault, type FaultKind } from '../bots/fault';
import { BotPlayer } from '../bots/player';
import type { BotCommand } from '../bots/spawn';
import { rulesOf } from '../games/lookup';
import { Match } from '../match/match';
import { Forfeit } from '../match/player';
import { Driver } from '../match/driver';
import { botInChair, chairAt, type ArenaSpec, type Fixture, type Outcome } from './spec';

const REASONS: Record<FaultKind, Ending['reason']> = {
  missing: 'crash',
  exit: 'crash',
  flood: 'crash',
  rubbish: 'crash',
  timeout: 'timeout',
  illegal: 'illegal-move',
};

/** A longer answer is left out of the record, which it could make too large or too deep to read. */
const LONGEST_MOVE = 120;

export function startRefusal(bot: string, cause: Message, stderr: string): Refusal {
  const failed = message('command.botFailed', { bot: shorten(bot, 60), cause });
  const printed = printableLines(stderr).trim();
  return new Refusal(printed.includes('\n') ? message('command.lines', { first: printed, second: failed }) : failed);
}

export interface WorkerOptions {
  threads: number;
  seed: number;
  /** For the seats, in place of the bots' names. */
  titles?: string[];
  /** A bot that has started before, and now does not, loses that game and does not end the run. */
  isStrict?: boolean;
}

export interface PlayedGame {
  match: Match;
  outcome: Outcome;
  /** What each seat printed to standard error. */
  stderr: string[];
}

/** Far enough apart that no two processes of a run get the same dice. */
const SEED_STRIDE = 100_000_007;

/** Plays one game after another. Each chair's process lasts from game to game, but never plays a deal twice. */
export class ArenaWorker {
  private clients: BotClient[] = [];
  /** The deals that the present processes have seen, with the secrets of a seat that a rival would have next. */
  private readonly seen = new Set<number>();
  private starts = 0;

  constructor(
    private readonly run: ArenaSpec,
    private readonly commands: BotCommand[],
    private readonly options: WorkerOptions,
  ) {
    this.renewClients();
  }

  /** Refuses if a bot cannot be started: that is no move of its own, so it is no loss either. */
  async prepare(): Promise<void> {
    await Promise.all(
      this.clients.map((client, chair) =>
        client.start().catch(async ({ kind, text }: BotFault) => {
          if (this.options.isStrict && kind !== 'missing') return;
          throw this.noGame(chair, text, await client.takeErrors());
        }),
      ),
    );
  }

  async play({ deal, rotation }: Fixture, onStart?: (match: Match) => void): Promise<PlayedGame> {
    if (this.seen.has(deal)) this.renewClients();
    this.seen.add(deal);
    await this.prepare();
    const { run } = this;
    const rules = rulesOf(run.game);
    const chairs = range(run.players).map((seat) => chairAt(run, rotation, seat));
    const seats = chairs
      .map((chair) => botInChair(run, chair))
      .map((bot) => ({
        name: shorten((this.options.titles ?? run.bots)[bot], 60),
        bot: run.bots[bot],
        thinkMs: run.thinkMs,
      }));
    const match = new Match(run.game, seats, rules.deal(run.players, run.options, new Random(run.seed, deal)));
    [match.origin, match.isFollowed] = ['arena', true];
    onStart?.(match);

    const slowestMs = chairs.map(() => 0);
    let fault: Outcome['fault'] = null;
    let breakdown: Refusal | undefined;
    const blame = (seat: number, { kind, text }: BotFault) => {
      const chair = chairs[seat];
      // Our own bots end only if the machine makes them.
      if (kind === 'missing' || (kind === 'exit' && 'builtIn' in this.commands[botInChair(run, chair)]))
        breakdown = this.noGame(chair, text);
      fault ??= { seat, kind, text: english(text) };
    };
    const players = chairs.map(
      (chair, seat) =>
        new BotPlayer({
          client: this.clients[chair],
          thinkMs: run.thinkMs,
          onReply: ({ ms }) => (slowestMs[seat] = Math.max(slowestMs[seat], Math.round(ms))),
          onFault: (error) => {
            const { kind, move } = error;
            blame(seat, error);
            throw new Forfeit({
              reason: REASONS[kind],
              move: JSON.stringify(move ?? null).length <= LONGEST_MOVE ? move : null,
            });
          },
        }),
    );
    await new Promise<void>((resolve) =>
      new Driver(match, match.present, players, { onChange: () => match.isOver && resolve() }).start(),
    );

    const stderr = await Promise.all(chairs.map((chair) => this.clients[chair].takeErrors()));
    // A fault after a bot's last move is counted, and changes no result.
    chairs.forEach((chair, seat) => {
      const last = this.clients[chair].takeFault();
      if (last) blame(seat, last);
    });
    if (breakdown) throw breakdown;
    const result = rules.result(match.present.state);
    return {
      match,
      stderr,
      outcome: {
        run,
        deal,
        rotation,
        winner: result?.winner ?? null,
        scores: result?.scores ?? null,
        slowestMs,
        fault,
      },
    };
  }

  private renewClients(): void {
    const { run, commands, options } = this;
    const seed = options.seed + SEED_STRIDE * this.starts++;
    this.close();
    this.seen.clear();
    this.clients = range(run.players).map(
      (chair) =>
        new BotClient({ command: commands[botInChair(run, chair)], threads: options.threads, seed: seed + chair }),
    );
  }

  private noGame(chair: number, cause: Message, stderr = ''): Refusal {
    return startRefusal(this.run.bots[botInChair(this.run, chair)], cause, stderr);
  }

  close(): void {
    for (const client of this.clients) client.close();
  }
}
