// Asks `master`, in a process of its own, what it thinks of the moves of a position.
import { Type } from '@sinclair/typebox';
import type { Rating } from '@shared/analysis';
import type { AnyMove } from '@shared/game';
import { message } from '@shared/message';
import { MAX_THINK_MS } from '@shared/pace';
import { RecordedMove } from '@shared/record';
import { Refusal, within } from '../base/refusal';
import { validate } from '../base/validate';
import { BotClient, PATIENT_GRACE_MS, type BotSpec } from '../bots/client';
import type { Rules } from '../contract/rules';
import { requestFor, type Request } from '../match/player';

export interface RateOptions {
  thinkMs: number;
  signal: AbortSignal;
  /** The move under review. Without it, the best few are rated. */
  move?: AnyMove;
  onProgress?(ratings: Rating[]): void;
}

const Candidate = Type.Object({
  move: Type.Unknown(),
  winChance: Type.Number({ minimum: 0, maximum: 1 }),
  proven: Type.Optional(Type.Union([Type.Literal('win'), Type.Literal('loss'), Type.Literal('none')])),
  exact: Type.Optional(Type.Boolean()),
  share: Type.Optional(Type.Number({ minimum: 0, maximum: 1 })),
  isOpen: Type.Optional(Type.Boolean()),
  lead: Type.Number(),
  forcedLead: Type.Optional(Type.Number()),
  line: Type.Optional(Type.Array(RecordedMove)),
});

const ratingsFrom = (candidates: unknown[], { accept }: Request): Rating[] =>
  within(message('bot.badRating'), () =>
    candidates.map((candidate) => {
      const { move, winChance, proven, exact, share, isOpen, lead, forcedLead, line } = validate(Candidate, candidate);
      return {
        move: accept(move),
        winChance,
        proven: proven ?? null,
        ...(isOpen && { isOpen }),
        ...(exact && proven === 'none' && { isSolved: true }),
        ...(share !== undefined && { share }),
        lead,
        isLeadForced: forcedLead !== undefined,
        ...(line && { line }),
      };
    }),
  );

export class Analyst {
  private readonly client: BotClient;

  /** The process starts with the first question. Questions are answered one after another. */
  constructor(spec: BotSpec = { command: { builtIn: 'master' } }) {
    this.client = new BotClient({ graceMs: PATIENT_GRACE_MS, ...spec });
  }

  /** The best first. Rejects with a Refusal if the bot fails, and with the signal's reason when cancelled. */
  async rate(rules: Rules, state: unknown, { thinkMs, signal, move, onProgress }: RateOptions): Promise<Rating[]> {
    signal.throwIfAborted();
    if (rules.toMove(state) === null) throw new Refusal('play.over');
    if (rules.seatCount(state) === 1) throw new Refusal('play.solitaire');
    const request = requestFor(rules, state, signal);
    const turn = { ...request.turn, analyse: { move: move && request.accept(move) } };

    // A signal of its own, so that a long review does not pile up listeners on the caller's.
    const question = new AbortController();
    const cancel = () => question.abort(signal.reason);
    signal.addEventListener('abort', cancel);
    let ratings: Rating[] = [];
    function onInfo(candidates: unknown[]): void {
      if (question.signal.aborted) return;
      try {
        ratings = ratingsFrom(candidates, request);
        onProgress?.(ratings);
      } catch (error) {
        question.abort(error);
      }
    }
    try {
      await this.client.ask({ turn, thinkMs, signal: question.signal, onInfo });
    } catch (error) {
      question.signal.throwIfAborted();
      throw error;
    } finally {
      signal.removeEventListener('abort', cancel);
    }
    question.signal.throwIfAborted();
    if (ratings.length === 0) throw new Refusal('bot.noRating');
    return ratings;
  }

  /** The evidence that the game's coach needs. Rejects as `rate` does. */
  async compare(
    rules: Rules,
    state: unknown,
    analyse: Record<'move' | 'versus', AnyMove>,
    signal: AbortSignal,
  ): Promise<unknown> {
    const turn = { ...requestFor(rules, state, signal).turn, analyse };
    const { evidence } = await this.client.ask({ turn, thinkMs: MAX_THINK_MS, signal: AbortSignal.any([signal]) });
    signal.throwIfAborted();
    if (!evidence) throw new Refusal('bot.noRating');
    return evidence;
  }

  close(): void {
    this.client.close();
  }
}
