// Asks `master`, in a process of its own, which moves win by force.
import { isDeepStrictEqual } from 'node:util';
import type { Rating } from '@shared/analysis';
import type { AnyMove } from '@shared/game';
import { MAX_THINK_MS } from '@shared/pace';
import { bestOf } from '../base/lists';
import { Refusal } from '../base/refusal';
import { BotClient, PATIENT_GRACE_MS, type BotSpec } from '../bots/client';
import type { Solver } from '../contract/learning';
import type { Rules } from '../contract/rules';
import { Analyst } from '../study/analyst';
import { requestFor } from '../match/player';

/** Where nothing wins, the bot spends its budget on estimates. So the first is short, and nearly always enough. */
const BUDGETS_MS = [20, 150, 1000, 5000];

const MOST_SEARCHES = 30;
const ESTIMATE_MS = 2000;

export class BotSolver implements Solver {
  private readonly client: BotClient;
  private readonly analyst: Analyst;

  constructor(
    private readonly rules: Rules,
    spec: BotSpec = { command: { builtIn: 'master' }, threads: 1 },
  ) {
    this.client = new BotClient({ graceMs: PATIENT_GRACE_MS, ...spec });
    this.analyst = new Analyst(spec);
  }

  async winAmong(state: unknown, moves: AnyMove[], signal: AbortSignal): Promise<AnyMove | null> {
    if (moves.length === 0) return null;
    const turn = { ...requestFor(this.rules, state, signal).turn, legal: moves };
    for (const thinkMs of BUDGETS_MS) {
      // A signal for each question, since hundreds would pile their listeners on the caller's.
      const { move, proven } = await this.client.ask({ turn, thinkMs, signal: AbortSignal.any([signal]) });
      signal.throwIfAborted();
      if (proven === 'none') return null;
      const win = proven === 'win' && moves.find((other) => isDeepStrictEqual(other, move));
      if (win) return win;
    }
    throw new Refusal('bot.noProof');
  }

  async wins(state: unknown, signal: AbortSignal, enough = Infinity): Promise<AnyMove[]> {
    const legal = this.rules.legal(state);
    const wins: AnyMove[] = [];
    while (wins.length < enough) {
      const untried = legal.filter((move) => !wins.includes(move));
      const win = await this.winAmong(state, untried, signal);
      if (!win) break;
      wins.push(win);
    }
    return wins;
  }

  async lead(state: unknown, signal: AbortSignal, move?: AnyMove): Promise<Rating> {
    const isAsked = (rating: Rating) =>
      !move || isDeepStrictEqual(this.rules.play(state, rating.move), this.rules.play(state, move));
    const isSettled = (ratings: Rating[]) => ratings.filter(isAsked).every(({ isLeadForced }) => isLeadForced);
    // Until a search has ended, a move that it does not show yet may force more.
    const ratings = await this.rateUntil(state, signal, (so, hasEnded) => (hasEnded || !!move) && isSettled(so), move);
    return bestOf(ratings.filter(isAsked), ({ lead }) => lead);
  }

  /** The ratings of the best moves, or with a `move` of all, as soon as they are good enough. */
  async rateUntil(
    state: unknown,
    signal: AbortSignal,
    isEnough: (ratings: Rating[], hasEnded: boolean) => boolean,
    move?: AnyMove,
  ): Promise<Rating[]> {
    // The bot keeps its proofs, so each search goes on from the one before.
    for (let search = 0; search < MOST_SEARCHES; search++) {
      const enough = new AbortController();
      const onProgress = (ratings: Rating[]) => isEnough(ratings, false) && enough.abort(ratings);
      const options = { thinkMs: MAX_THINK_MS, signal: AbortSignal.any([signal, enough.signal]), move, onProgress };
      const ratings = await this.analyst.rate(this.rules, state, options).catch((error): Rating[] => {
        if (enough.signal.aborted) return enough.signal.reason;
        throw error;
      });
      if (isEnough(ratings, true)) return ratings;
    }
    throw new Refusal('bot.noProof');
  }

  /** For where nothing can be proved. */
  estimate(state: unknown, signal: AbortSignal, move: AnyMove): Promise<Rating[]> {
    return this.analyst.rate(this.rules, state, { thinkMs: ESTIMATE_MS, signal, move });
  }

  close(): void {
    this.client.close();
    this.analyst.close();
  }
}
