import type { Rating } from '@shared/analysis';
import { MAX_THINK_MS } from '@shared/pace';
import type { Hint } from '@shared/study';
import { causeOf, Refusal } from '../base/refusal';
import { Secrets } from '../view/secrets';
import type { Table } from '../view/table';
import type { Viewer } from '../view/viewer';
import { Analyst } from './analyst';
import { notYourTurn } from '../match/player';

const MOVES_SHOWN = 3;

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
    if (!table.match.hasAids) throw new Refusal('play.noAids');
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
    const { rules, state } = this.viewer.cursor;
    const show = (ratings: Rating[]) => {
      hint.advice = ratings
        .slice(0, MOVES_SHOWN)
        .map((one) => ({ ...one, sketch: rules.report.sketch(state, one.move) }));
    };
    try {
      show(await this.analyst.rate(rules, state, { thinkMs: MAX_THINK_MS, signal, onProgress: show }));
    } catch (error) {
      if (!signal.aborted) hint.problem = causeOf(error);
    }
    hint.isThinking = false;
  }
}
