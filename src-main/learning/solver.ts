// Asks `master`, in a process of its own, which moves win by force.
import { isDeepStrictEqual } from 'node:util';
import type { FarawayMove } from '@shared/games/faraway/types';
import { Refusal } from '../base/refusal';
import { BotClient, type BotSpec } from '../bots/client';
import { BotFault } from '../bots/fault';
import { faraway } from '../games/faraway/rules';
import type { State } from '../games/faraway/rules/state';
import { requestFor } from '../table/player';

/** Where nothing wins, the bot spends its budget on estimates. So the first is short, and nearly always enough. */
const BUDGETS_MS = [20, 150, 1000, 5000];

export class Solver {
  private readonly client: BotClient;

  constructor(spec: BotSpec = { command: { builtIn: 'master' }, threads: 1 }) {
    this.client = new BotClient(spec);
  }

  /** One of `moves` that wins by force, judged from the mover's view, or null if it is proved that none does. */
  async winAmong(state: State, moves: FarawayMove[], signal: AbortSignal): Promise<FarawayMove | null> {
    if (moves.length === 0) return null;
    const turn = { ...requestFor(faraway, state, signal).turn, legal: moves };
    for (const thinkMs of BUDGETS_MS) {
      // A signal for each question, since hundreds would pile their listeners on the caller's.
      const { move, proven } = await this.client
        .ask({ turn, thinkMs, signal: AbortSignal.any([signal]) })
        .catch(refuse);
      signal.throwIfAborted();
      if (proven === 'none') return null;
      const win = proven === 'win' && moves.find((other) => isDeepStrictEqual(other, move));
      if (win) return win;
    }
    throw new Refusal('The bot found no proof in time.', 'Der Bot hat nicht rechtzeitig einen Beweis gefunden.');
  }

  /** The winning moves; the search stops once it has `enough`. */
  async wins(state: State, signal: AbortSignal, enough = Infinity): Promise<FarawayMove[]> {
    const legal = faraway.legal(state);
    const wins: FarawayMove[] = [];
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

function refuse(error: unknown): never {
  throw error instanceof BotFault ? new Refusal(`The bot ${error.text.en}`, `Der Bot ${error.text.de}`) : error;
}
