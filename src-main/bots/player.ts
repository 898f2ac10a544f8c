import type { AnyMove } from '@shared/game';
import { message } from '@shared/message';
import { freshRandom } from '../base/entropy';
import { attempt, Refusal } from '../base/refusal';
import type { Player, Request } from '../table/player';
import type { BotClient, BotReply } from './client';
import { BotFault } from './fault';

export interface BotSeat {
  client: BotClient;
  thinkMs: number;
  /** Return to have a move played for the bot; throw a Forfeit to end the game. */
  onFault(fault: BotFault, hadSuggestion: boolean): void;
  onReply?(reply: BotReply): void;
}

const judge = ({ accept }: Request, input: unknown): AnyMove | Refusal => attempt(() => accept(input));

/** A bot process in a seat. Whatever the process does, the table gets a legal move in time. */
export class BotPlayer implements Player {
  readonly kind = 'bot';

  constructor(private readonly seat: BotSeat) {}

  async decide(request: Request): Promise<AnyMove> {
    const { client, onFault, onReply } = this.seat;
    const thinkMs = Math.min(this.seat.thinkMs, request.mostMs ?? Infinity);
    const { turn, signal } = request;
    let suggestion: unknown;
    try {
      const reply = await client.ask({
        turn,
        thinkMs,
        signal,
        onInfo: ([best]) => (suggestion = best?.move ?? suggestion),
      });
      onReply?.(reply);
      const move = judge(request, reply.move);
      if (!(move instanceof Refusal)) return move;
      throw new BotFault('illegal', message('bot.illegal', { cause: move.text }), reply.move);
    } catch (error) {
      if (signal.aborted || !(error instanceof BotFault)) throw error;
      client.dismiss();
      const suggested = judge(request, suggestion);
      onFault(error, !(suggested instanceof Refusal));
      return suggested instanceof Refusal ? freshRandom().pick(turn.legal) : suggested;
    }
  }

  close(): void {
    this.seat.client.close();
  }
}
