// The deal of the day. It follows from the date and from proofs alone, so every machine finds the same.
import type { Rating } from '@shared/analysis';
import type { Seat } from '@shared/game';
import type { DailyMark, DailyStatus } from '@shared/learning';
import { Random } from '../base/random';
import { causeOf } from '../base/refusal';
import type { Rules } from '../contract/rules';
import { moduleOf } from '../games/lookup';
import type { Match } from '../match/match';
import type { Guide, GuideHooks } from './guide';
import { BotSolver } from './solver';

/** The first position in which this seat is to move. The first choice is blind, so its view is the same after any. */
function firstTurnOf(rules: Rules, start: unknown, seat: Seat): unknown {
  return rules.toMove(start) === seat ? start : rules.play(start, rules.legal(start)[0]);
}

const hasWin = (ratings: Rating[]) => ratings.some(({ proven }) => proven === 'win');
const isSettled = (ratings: Rating[]) => hasWin(ratings) || ratings.every(({ proven }) => proven);

export async function dealOfTheDay(
  rules: Rules,
  solver: BotSolver,
  date: string,
  signal: AbortSignal,
): Promise<{ setup: object; seat: Seat }> {
  const random = new Random(Number(date.replaceAll('-', '')));
  for (;;) {
    const setup = rules.deal(2, rules.defaultOptions, random);
    for (const seat of [0, 1]) {
      const state = firstTurnOf(rules, rules.start(setup, 2), seat);
      if (hasWin(await solver.rateUntil(state, signal, isSettled))) return { setup, seat };
    }
  }
}

/** Proves the greatest lead while the game is played, and tells how the game compares. */
export class DailyGuide implements Guide {
  private readonly solver: BotSolver;
  private readonly closing = new AbortController();

  constructor(
    private readonly match: Match,
    private readonly mark: DailyMark,
    private readonly seat: Seat,
    private readonly hooks: GuideHooks,
  ) {
    this.solver = new BotSolver(match.rules);
    if (mark.best === undefined) void this.proveBest();
  }

  status(): DailyStatus {
    const { mark, seat } = this;
    const { rules, played, helps } = this.match;
    const end = played?.last.after;
    const winner = end === undefined ? undefined : rules.result(end)?.winner;
    const lead = winner === undefined ? null : moduleOf(rules.id).coach.finalLead(end, seat);
    const hadHelp = [...helps].some((help) => help !== 'deal');
    const result = lead === null ? null : { lead, isWin: winner === seat, hadHelp };
    return { kind: 'daily', date: mark.date, best: mark.best ?? null, result };
  }

  async reply(): Promise<null> {
    return null;
  }

  rewind(): void {
    // There is one try.
  }

  close(): void {
    this.closing.abort();
    this.solver.close();
  }

  private async proveBest(): Promise<void> {
    const { rules, tree } = this.match;
    const { signal } = this.closing;
    try {
      const state = firstTurnOf(rules, tree.start.after, this.seat);
      this.mark.best = (await this.solver.lead(state, signal)).lead;
      this.hooks.onChange();
    } catch (error) {
      if (!signal.aborted) this.hooks.report(causeOf(error));
    } finally {
      this.solver.close();
    }
  }
}
