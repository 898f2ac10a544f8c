// Finds out why one move is better than another. The bot is asked about each pair of moves only once.
import type { Rating, Reason } from '@shared/analysis';
import type { Seat } from '@shared/game';
import type { Rules } from '../contract/rules';
import { moduleOf } from '../games/lookup';
import type { Analyst } from './analyst';

export class Explainer {
  /** By the position, and then by the two moves. */
  private readonly known = new Map<unknown, Map<string, unknown>>();

  constructor(
    private readonly analyst: Pick<Analyst, 'compare'>,
    private readonly rules: Rules,
    private readonly names: string[],
  ) {}

  /** Rejects as the analyst does. */
  async reasonFor(
    before: unknown,
    { played, best }: Record<'played' | 'best', Rating>,
    signal: AbortSignal,
  ): Promise<Reason> {
    const { analyst, rules, names } = this;
    const { coach } = moduleOf(rules.id);
    const known = this.known.get(before) ?? new Map<string, unknown>();
    const key = JSON.stringify([played.move, best.move]);
    this.known.set(before, known);
    if (coach.needsEvidence && !known.has(key))
      known.set(key, await analyst.compare(rules, before, { move: played.move, versus: best.move }, signal));
    const seat = rules.toMove(before) as Seat;
    return coach.reasonFor({ before, seat, names, played, best, evidence: known.get(key) });
  }
}
