// The study of one open match: each viewer's hints, the review, and the exercise on the screen.
import type { Message } from '@shared/message';
import type { Review } from '@shared/study';
import { Outdated, Refusal } from '../base/refusal';
import { replay } from '../record/variations';
import type { ReviewCache } from '../storage/review-cache';
import type { Table } from '../view/table';
import type { Viewer } from '../view/viewer';
import { Exercise } from './exercise';
import { Hinter } from './hinter';
import { Reviewer } from './reviewer';
import { dealHashOf } from './stored-review';

export interface StudyHooks {
  onChange(): void;
  report(problem: Message): void;
  /** Where reviews are kept beside the match's own, if anywhere. */
  cache(): ReviewCache | null;
}

export class Study {
  /** While it is set, the screen shows its table in place of the game's. */
  exercise: Exercise | null = null;
  private readonly reviewer: Reviewer;
  private readonly hinters = new Map<Viewer, Hinter>();

  constructor(
    private readonly table: Table,
    private readonly hooks: StudyHooks,
  ) {
    const { match } = table;
    this.reviewer = new Reviewer(match, {
      report: hooks.report,
      stored: async () => [(await hooks.cache()?.read(dealHashOf(match))) ?? null, match.review],
      store(review) {
        match.review = review;
        void hooks.cache()?.write(dealHashOf(match), review);
        hooks.onChange();
      },
    });
  }

  hinterOf(viewer: Viewer): Hinter {
    const hinter = this.hinters.get(viewer) ?? new Hinter(this.table, viewer);
    this.hinters.set(viewer, hinter);
    return hinter;
  }

  /** For a viewer that has gone. */
  closeHinterOf(viewer: Viewer): void {
    this.hinters.get(viewer)?.close();
    this.hinters.delete(viewer);
  }

  dropOutdatedHints(): void {
    for (const hinter of this.hinters.values()) hinter.dropIfOutdated();
  }

  async review(viewer: Viewer, action: 'look' | 'start' | 'cancel'): Promise<Review> {
    const { reviewer, table } = this;
    table.checkNotTracking();
    if (action === 'start' && !table.match.mayBeReviewed) throw new Refusal('play.noAids');
    await reviewer.load(viewer);
    if (action !== 'look') reviewer[action](viewer);
    return reviewer.review(viewer);
  }

  startExercise(index: number, way: 'try' | 'show'): void {
    const { table, hooks } = this;
    const review = this.reviewer.moveAt(table.screen, index);
    if (!review) throw new Outdated('play.noSuchMove');
    if (this.exercise?.index !== index) {
      this.exercise?.close();
      this.exercise = new Exercise(table.match, table.screen, index, review, hooks);
    }
    this.exercise[way]();
    // No bot plays on meanwhile, and the way back leads to this move.
    table.browse((cursor) => cursor.seek(index));
    table.pause();
  }

  /** With `keep`, the better line becomes a variation. */
  endExercise(keep: boolean): void {
    const { exercise, table } = this;
    const { match } = table;
    const kept = keep && exercise?.isShowing && !match.isRemote && exercise.line;
    exercise?.close();
    this.exercise = null;
    table.browse((cursor) => kept && match.keep(replay(match.tree, cursor.positionAt(kept.from), kept.moves)));
  }

  close(): void {
    this.exercise?.close();
    for (const hinter of this.hinters.values()) hinter.close();
    this.reviewer.cancel();
  }
}
