import type { AnyMove } from '@shared/game';
import { message } from '@shared/message';
import { freshRandom } from '../base/entropy';
import { attempt, Refusal } from '../base/refusal';
import type { Player, Request } from '../match/player';
import type { BotClient, BotReply, Question } from './client';
import { BotFault } from './fault';

/** What is done about a fault: a move is played for the bot or, where it had already answered, it is started again. */
export type Remedy = 'suggestionPlayed' | 'randomPlayed' | 'restarted';

export interface BotSeat {
  client: BotClient;
  thinkMs: number;
  /** Return to let the game go on with the remedy; throw a Forfeit to end it. */
  onFault(fault: BotFault, remedy: Remedy, request: Request): void | Promise<void>;
  onReply?(reply: BotReply): void;
}

const PREFERRED_SHARE = 0.55;

const judge = ({ accept }: Request, input: unknown): AnyMove | Refusal => attempt(() => accept(input));

/** A bot process in a seat. Whatever the process does, the table gets a legal move in time. */
export class BotPlayer implements Player {
  readonly kind = 'bot';
  private lastRequest?: Request;

  constructor(private readonly seat: BotSeat) {}

  async decide(request: Request): Promise<AnyMove> {
    const { client, onFault, onReply } = this.seat;
    const { turn, signal } = request;
    this.lastRequest = request;
    const earlier = client.takeFault();
    if (earlier) await onFault(earlier, 'restarted', request);
    let suggestion: unknown;
    try {
      const reply = await this.ask(request, (move) => (suggestion = move ?? suggestion));
      onReply?.(reply);
      const move = judge(request, reply.move);
      if (!(move instanceof Refusal)) return move;
      throw new BotFault('illegal', message('bot.illegal', { cause: move.text }), reply.move);
    } catch (error) {
      if (signal.aborted || !(error instanceof BotFault)) throw error;
      client.dismiss();
      const suggested = judge(request, suggestion);
      await onFault(error, suggested instanceof Refusal ? 'randomPlayed' : 'suggestionPlayed', request);
      return suggested instanceof Refusal ? freshRandom().pick(turn.legal) : suggested;
    }
  }

  /**
   * The preferred moves get the first part of the time. The others count only if one of them is a sure win.
   * In a dialect a bot claims no proof, and gives such a move a chance of 1.
   */
  private async ask({ turn, signal, mostMs, preferred = turn.legal }: Request, suggest: (move: unknown) => void) {
    const { client } = this.seat;
    const thinkMs = Math.min(this.seat.thinkMs, mostMs ?? Infinity);
    async function among(legal: AnyMove[], ms: number, onBest?: (move: unknown) => void) {
      let chance: unknown;
      const onInfo: Question['onInfo'] = ([best]) => {
        chance = best?.winChance;
        onBest?.(best?.move);
      };
      const reply = await client.ask({ turn: { ...turn, legal }, thinkMs: ms, signal, onInfo });
      return { reply, wins: reply.proven === 'win' || chance === 1 };
    }
    const others = turn.legal.filter((move) => !preferred.includes(move));
    const began = performance.now();
    const { reply, wins } = await among(preferred, others.length > 0 ? thinkMs * PREFERRED_SHARE : thinkMs, suggest);
    const left = began + thinkMs - performance.now();
    if (others.length === 0 || wins || left < 1) return reply;
    suggest(reply.move);
    const other = await among(others, left);
    return other.wins ? other.reply : reply;
  }

  async finish(): Promise<void> {
    const fault = this.lastRequest && this.seat.client.takeFault();
    if (fault && this.lastRequest) await this.seat.onFault(fault, 'restarted', this.lastRequest);
  }

  close(): void {
    this.seat.client.close();
  }
}
