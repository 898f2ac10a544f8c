import { shorten } from '@shared/names';
import type { Ending } from '@shared/record';
import { BotClient } from '../bots/host/client';
import type { FaultKind } from '../bots/host/fault';
import { BotPlayer } from '../bots/host/player';
import type { BotCommand } from '../bots/host/spawn';
import { rulesOf } from '../engine/games';
import { range } from '../engine/lists';
import { Random } from '../engine/random';
import { hasEnded, startGame, type Game } from '../table/game';
import { Forfeit } from '../table/player';
import { Table } from '../table/table';
import { botInChair, chairAt, type Fixture, type Outcome, type Run } from './run';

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
export class Lane {
  private readonly clients: BotClient[];

  constructor(
    private readonly run: Run,
    commands: BotCommand[],
    { threads, seed }: { threads: number; seed: number },
  ) {
    this.clients = range(run.players).map(
      (chair) => new BotClient({ command: commands[botInChair(run, chair)], threads, seed: seed + chair }),
    );
  }

  async play({ deal, rotation }: Fixture): Promise<{ game: Game; outcome: Outcome }> {
    const { run } = this;
    const rules = rulesOf(run.game);
    const chairs = range(run.players).map((seat) => chairAt(run, rotation, seat));
    const seats = chairs
      .map((chair) => run.bots[botInChair(run, chair)])
      .map((bot) => ({ name: shorten(bot, 60), bot, thinkMs: run.thinkMs }));
    const game = startGame(run.game, seats, rules.deal(run.players, run.options, new Random(run.seed, deal)));

    const slowestMs = chairs.map(() => 0);
    let fault: Outcome['fault'] = null;
    const players = chairs.map(
      (chair, seat) =>
        new BotPlayer({
          client: this.clients[chair],
          thinkMs: run.thinkMs,
          onReply: ({ ms }) => (slowestMs[seat] = Math.max(slowestMs[seat], Math.round(ms))),
          onFault({ kind, text, move }) {
            fault = { seat, kind, text: `The bot ${text.en}` };
            throw new Forfeit({
              reason: REASONS[kind],
              move: JSON.stringify(move ?? null).length <= LONGEST_MOVE ? move : null,
            });
          },
        }),
    );
    await new Promise<void>((resolve) =>
      new Table(game, players, { onChange: () => hasEnded(game) && resolve() }).start(),
    );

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

  close(): void {
    for (const client of this.clients) client.close();
  }
}
