import type { Message } from '@shared/message';
import { shorten } from '@shared/names';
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
import { hasEnded, startGame, type LoadedGame } from '../table/loaded-game';
import { Forfeit } from '../table/player';
import { TurnLoop } from '../table/turn-loop';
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

/** Plays one game after another, with a process for each chair that lasts from game to game. */
export class ArenaWorker {
  private readonly clients: BotClient[];

  constructor(
    private readonly run: ArenaSpec,
    private readonly commands: BotCommand[],
    { threads, seed }: { threads: number; seed: number },
  ) {
    this.clients = range(run.players).map(
      (chair) => new BotClient({ command: commands[botInChair(run, chair)], threads, seed: seed + chair }),
    );
  }

  /** Refuses if a bot cannot be started: that is no move of its own, so it is no loss either. */
  async prepare(): Promise<void> {
    await Promise.all(
      this.clients.map((client, chair) =>
        client.start().catch(({ text }: BotFault) => Promise.reject(this.noGame(chair, text))),
      ),
    );
  }

  async play({ deal, rotation }: Fixture): Promise<{ game: LoadedGame; outcome: Outcome }> {
    await this.prepare();
    const { run } = this;
    const rules = rulesOf(run.game);
    const chairs = range(run.players).map((seat) => chairAt(run, rotation, seat));
    const seats = chairs
      .map((chair) => run.bots[botInChair(run, chair)])
      .map((bot) => ({ name: shorten(bot, 60), bot, thinkMs: run.thinkMs }));
    const game = startGame(run.game, seats, rules.deal(run.players, run.options, new Random(run.seed, deal)));

    const slowestMs = chairs.map(() => 0);
    let fault: Outcome['fault'] = null;
    let breakdown: Refusal | undefined;
    const players = chairs.map(
      (chair, seat) =>
        new BotPlayer({
          client: this.clients[chair],
          thinkMs: run.thinkMs,
          onReply: ({ ms }) => (slowestMs[seat] = Math.max(slowestMs[seat], Math.round(ms))),
          onFault: ({ kind, text, move }) => {
            // Our own bots end only if the machine makes them.
            if (kind === 'missing' || (kind === 'exit' && 'builtIn' in this.commands[botInChair(run, chair)]))
              breakdown = this.noGame(chair, text);
            fault = { seat, kind, text: english(text) };
            throw new Forfeit({
              reason: REASONS[kind],
              move: JSON.stringify(move ?? null).length <= LONGEST_MOVE ? move : null,
            });
          },
        }),
    );
    await new Promise<void>((resolve) =>
      new TurnLoop(game, players, { onChange: () => hasEnded(game) && resolve() }).start(),
    );

    if (breakdown) throw breakdown;
    const result = rules.result(game.history.state);
    return {
      game,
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

  private noGame(chair: number, cause: Message): Refusal {
    return new Refusal('command.botFailed', { bot: shorten(this.run.bots[botInChair(this.run, chair)], 60), cause });
  }

  close(): void {
    for (const client of this.clients) client.close();
  }
}
