// Asks `master`, in a process of its own, which moves win by force.
import { isDeepStrictEqual } from 'node:util';
import type { AnyMove } from '@shared/game';
import { Refusal } from '../base/refusal';
import { BotClient, PATIENT_GRACE_MS, type BotSpec } from '../bots/client';
import type { Solver } from '../game/learning';
import type { Rules } from '../game/rules';
import { requestFor } from '../table/player';

/** Where nothing wins, the bot spends its budget on estimates. So the first is short, and nearly always enough. */
const BUDGETS_MS = [20, 150, 1000, 5000];

export class BotSolver implements Solver {
  private readonly client: BotClient;

  constructor(
    private readonly rules: Rules,
    spec: BotSpec = { command: { builtIn: 'master' }, threads: 1 },
  ) {
    this.client = new BotClient({ graceMs: PATIENT_GRACE_MS, ...spec });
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

  /** Starts the process ahead of the first question. A fault shows again then. */
  warmUp(): void {
    this.client.start().catch(() => undefined);
  }

  close(): void {
    this.client.close();
  }
}
