// Reviews the latest finished games of the people who play here, so that their habits show without any work of theirs.
import { setTimeout as sleep } from 'node:timers/promises';
import { cores } from '../bots/cores';
import type { Match } from '../match/match';
import type { Library } from '../storage/library';
import { readIdleRecord } from '../storage/running-game';
import type { SummaryEntry } from '../storage/summary-file';
import { Analyst } from '../study/analyst';
import { LATEST_GAMES } from '../study/habits';
import { reviewOfGame } from '../study/whole-game';

/** The start of the app, and a game that was just left, come first. */
const WAIT_MS = 10_000;

export interface BackgroundHooks {
  isWanted(): boolean;
  /** Its own study may review it. */
  isOpen(game: SummaryEntry): boolean;
  reviewed(): void;
}

const peopleIn = ({ facts }: SummaryEntry) => facts.played?.seats.filter(({ isLocal }) => isLocal) ?? [];

export class BackgroundReviews {
  private waitMs: number | null = null;
  private running: AbortController | null = null;
  /** So that a game which cannot be reviewed or stored is not tried for ever. */
  private readonly tried = new Set<string>();

  constructor(
    private readonly library: Library,
    private readonly hooks: BackgroundHooks,
  ) {}

  /** Nothing is reviewed before this. */
  start(waitMs = WAIT_MS): void {
    this.waitMs = waitMs;
    this.update();
  }

  stop(): void {
    this.waitMs = null;
    this.update();
  }

  /** After the setting has changed, or there may be a new game. */
  update(): void {
    const { waitMs, running } = this;
    if (waitMs === null || !this.hooks.isWanted()) {
      running?.abort();
      this.running = null;
    } else if (!running) {
      const run = (this.running = new AbortController());
      // Nobody has asked for this, so a fault is not reported. A review that is asked for reports its own.
      this.reviewAll(waitMs, run.signal)
        .catch(() => undefined)
        .finally(() => this.running === run && (this.running = null));
    }
  }

  private async reviewAll(waitMs: number, signal: AbortSignal): Promise<void> {
    await sleep(waitMs, null, { signal, ref: false });
    for (let game; (game = await cores.whenFree(() => this.next(), signal));) {
      signal.throwIfAborted();
      const { id, copy } = game;
      await this.review(id, signal).catch(() => signal.throwIfAborted());
      this.tried.add(copy.of);
    }
  }

  private async next(): Promise<SummaryEntry | undefined> {
    const { games } = await this.library.list.known();
    return games
      .filter(([leading]) => peopleIn(leading).some(({ score }) => score !== null))
      .sort(([a], [b]) => b.facts.startedAt - a.facts.startedAt)
      .slice(0, LATEST_GAMES)
      .find(
        (copies) =>
          !copies.some(
            (one) =>
              this.tried.has(one.copy.of) ||
              this.hooks.isOpen(one) ||
              one.facts.played?.seats.some(({ flaws }) => flaws),
          ),
      )?.[0];
  }

  private async review(id: string, signal: AbortSignal): Promise<void> {
    const { match } = await readIdleRecord(this.library.autosaves.pathOf(id));
    match.review = await this.reviewOf(match, signal);
    await this.library.addCopy(id, match);
    this.hooks.reviewed();
  }

  private reviewOf(match: Match, signal: AbortSignal) {
    const analyst = new Analyst({ command: { builtIn: 'master' }, threads: 1, isInBackground: true });
    const yielding: Pick<Analyst, 'rate' | 'compare'> = {
      rate: (rules, state, options) =>
        cores.whenFree((signal) => analyst.rate(rules, state, { ...options, signal }), options.signal),
      compare: (rules, state, moves, signal) =>
        cores.whenFree((free) => analyst.compare(rules, state, moves, free), signal),
    };
    return reviewOfGame(yielding, match, signal).finally(() => analyst.close());
  }
}
