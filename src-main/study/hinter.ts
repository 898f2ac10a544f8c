import { priceOf, type Rating } from '@shared/analysis';
import { MAX_THINK_MS } from '@shared/pace';
import type { Hint } from '@shared/study';
import { causeOf, Refusal } from '../base/refusal';
import { moduleOf } from '../games/lookup';
import { notYourTurn } from '../match/player';
import { Secrets } from '../view/secrets';
import type { Table } from '../view/table';
import type { Viewer } from '../view/viewer';
import { Analyst } from './analyst';
import { Explainer } from './explainer';

const MOVES_SHOWN = 3;
/** The ideas come after so long, and again after the whole search. */
const FIRST_LOOK_MS = 400;
/** As a share of a costly lead. Moves that are closer than this differ in no idea. */
const LEAST_GAP = 0.2;

/** Thinks for a viewer's person to move. Nothing is sent unasked, since the others at the screen might see it. */
export class Hinter {
  private readonly analyst = new Analyst();
  private current: { revision: number; hint: Hint; stop: AbortController } | null = null;

  constructor(
    private readonly table: Table,
    private readonly viewer: Viewer,
  ) {}

  /** The hint so far; the first call starts the bot. Null if the position has changed. */
  hint(revision: number): Hint | null {
    const { table, viewer } = this;
    table.checkNotTracking();
    if (!table.hasAidsFor(viewer)) throw new Refusal('play.noAids');
    if (revision !== viewer.revision) return null;
    if (!table.awaits(viewer)) throw notYourTurn();
    if (!new Secrets(table.match, viewer).mayAdvise) throw new Refusal('play.askFirst');
    if (this.current?.revision === revision) return this.current.hint;
    this.stop();
    this.current = { revision, hint: { advice: [], isThinking: true, problem: null }, stop: new AbortController() };
    void this.think(this.current.hint, this.current.stop.signal);
    return this.current.hint;
  }

  /** Leaves the cores to whoever moves next. */
  dropIfOutdated(): void {
    if (this.current?.revision !== this.viewer.revision) this.stop();
  }

  stop(): void {
    this.current?.stop.abort();
    this.current = null;
  }

  close(): void {
    this.stop();
    this.analyst.close();
  }

  private async think(hint: Hint, signal: AbortSignal): Promise<void> {
    const [{ rules }, { state }] = [this.table.match, this.viewer];
    const explainer = new Explainer(this.analyst, rules, this.table.match.names);
    const leastGap = LEAST_GAP * moduleOf(rules.id).coach.costlyLead;
    const ideas = new Map<string, string>();
    const keyOf = (played: Rating, best: Rating) => JSON.stringify([played.move, best.move]);
    const show = (ratings: Rating[]) => {
      const shown = ratings.slice(0, MOVES_SHOWN);
      const losses = shown.map((one) => ideas.get(keyOf(one, shown[0])));
      hint.advice = shown.map((one, place) => ({
        ...one,
        sketch: rules.report.sketch(state, one.move),
        idea: place === 0 ? losses.find(Boolean) : losses[place],
      }));
    };
    try {
      for (const thinkMs of [FIRST_LOOK_MS, MAX_THINK_MS - FIRST_LOOK_MS]) {
        const ratings = await this.analyst.rate(rules, state, { thinkMs, signal, onProgress: show });
        const [best, ...others] = ratings.slice(0, MOVES_SHOWN);
        for (const played of others.filter((one) => priceOf({ played: one, best }).amount >= leastGap)) {
          const { idea, isDeep } = await explainer.reasonFor(state, { played, best }, signal);
          if (!isDeep) ideas.set(keyOf(played, best), idea);
        }
        show(ratings);
      }
    } catch (error) {
      if (!signal.aborted) hint.problem = causeOf(error);
    }
    hint.isThinking = false;
  }
}
