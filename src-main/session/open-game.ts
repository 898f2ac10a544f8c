import { basename } from 'node:path';
import { message, type Message } from '@shared/message';
import type { NetworkStatus } from '@shared/network';
import type { Notice, ShownGame } from '@shared/table';
import { Outdated } from '../base/refusal';
import { guided, type Guide, type GuideMaker } from '../learning/guide';
import { Autosaver } from '../storage/autosaver';
import { removeMark } from '../storage/learning-mark';
import { recordText } from '../storage/record-file';
import type { ReviewCache } from '../storage/review-cache';
import { dealHashOf } from '../study/stored-review';
import { countedLine, helpsOf, noteEnd, noteHelp, noteHint } from '../table/fair-play';
import { toRecord, type LoadedGame } from '../table/loaded-game';
import type { Player } from '../table/player';
import { TurnLoop } from '../table/turn-loop';
import { replay } from '../table/variations';
import { ExerciseTable } from './exercise-table';
import { Hinter } from './hinter';
import { Reviewer } from './reviewer';

export interface OpenGameHooks {
  show(game: ShownGame): void;
  notify(notice: Notice): void;
  paceMs(): number;
  reviews: ReviewCache;
  network(): NetworkStatus | null;
}

/** While one position is stored and shown, `isBehind` notes that another has come. */
type Publishing = { is: 'idle' } | { is: 'busy'; isBehind: boolean; done: Promise<void> };

let lastId = 0;

/** A game while it is open in the window. A position is on the disk before it is shown. */
export class OpenGame {
  readonly loop: TurnLoop;
  readonly hinter: Hinter;
  readonly reviewer: Reviewer;
  /** The file that Save writes to, with the content that we last saw there. */
  file: { path: string; bytes: Buffer } | null = null;
  /** The id that its automatic save had on the start screen. */
  continuedFrom: string | null = null;
  readonly id = ++lastId;
  private exercise: ExerciseTable | null = null;
  private guide: Guide | null;
  /** Null for a game that is only watched. */
  private readonly autosaver: Autosaver | null;
  private publishing: Publishing = { is: 'idle' };
  private readonly cameFinished: boolean;

  /** With `isStored`, the game as it stands is already in some file, and is saved only once it changes. */
  constructor(
    game: LoadedGame,
    players: Player[],
    autosave: { path: string; isStored: boolean } | null,
    private readonly hooks: OpenGameHooks,
    { isLive, makeGuide }: { isLive: boolean; makeGuide: GuideMaker | null },
  ) {
    this.cameFinished = countedLine(game) !== undefined;
    const report = (text: Message) => hooks.notify({ kind: 'problem', text });
    this.guide = makeGuide?.({ onChange: () => this.publish(), report }) ?? null;
    const seated = players.map((player) =>
      this.guide && player.kind === 'bot' ? guided(player, () => this.guide) : player,
    );
    this.loop = new TurnLoop(game, seated, {
      onChange: () => this.publish(),
      paceMs: hooks.paceMs,
      isLive,
      isHalted: () => this.guide?.isHalted?.() ?? false,
    });
    this.hinter = new Hinter(this.loop);
    this.reviewer = new Reviewer(this.loop, {
      report,
      stored: async () => [this.file && (await hooks.reviews.read(dealHashOf(game))), game.header.review],
      store: (review) => {
        game.header.review = review;
        if (this.file) void hooks.reviews.write(dealHashOf(game), review);
        this.publish();
      },
    });
    this.autosaver =
      autosave &&
      new Autosaver(autosave.path, autosave.isStored ? this.text() : null, {
        failed: (cause) => report(message('saving.failed', { cause })),
        worksAgain: () => hooks.notify({ kind: 'info', text: message('saving.worksAgain') }),
      });
  }

  get isWatched(): boolean {
    return this.autosaver === null;
  }

  /** The table that the window shows. */
  get shownLoop(): TurnLoop {
    return this.exercise?.loop ?? this.loop;
  }

  /** The same, for moving through its moves. */
  browsed(): TurnLoop {
    if (this.exercise && !this.exercise.isShowing) throw new Outdated('play.outdated');
    return this.shownLoop;
  }

  startExercise(index: number, way: 'try' | 'show'): void {
    const review = this.reviewer.moveAt(index);
    if (!review) throw new Outdated('play.noSuchMove');
    if (this.exercise?.index !== index) {
      this.exercise?.close();
      const report = (text: Message) => this.hooks.notify({ kind: 'problem', text });
      this.exercise = new ExerciseTable(this.loop.game, index, review, { onChange: () => this.publish(), report });
    }
    this.exercise[way]();
    // No bot plays on meanwhile, and the way back leads to this move.
    this.loop.browse((history) => history.seek(index));
    this.loop.pause();
  }

  endExercise(keep: boolean): void {
    const { exercise } = this;
    const kept = keep && exercise?.isShowing && this.loop.game.header.mode !== 'network' && exercise.line;
    exercise?.close();
    this.exercise = null;
    this.loop.browse((history) => kept && history.keep(replay(history, history.positionAt(kept.from), kept.moves)));
  }

  text(): string {
    return recordText(toRecord(this.loop.game));
  }

  savedAs(path: string, text: string): void {
    this.file = { path, bytes: Buffer.from(text) };
    this.publish();
  }

  rewind(): void {
    this.loop.browse(() => this.guide?.rewind());
    this.loop.resume();
  }

  noteHint(): void {
    if (helpsOf(this.loop.game).includes('hint')) return;
    noteHint(this.loop.game);
    if (helpsOf(this.loop.game).includes('hint')) this.publish();
  }

  async showSolution(): Promise<void> {
    if (!this.guide?.isSolvable?.()) this.rewind();
    await this.guide?.showSolution?.();
  }

  dismissGuide(): void {
    if (!this.guide) return;
    const wasHalted = this.loop.activity() === 'halted';
    this.guide.close();
    this.guide = null;
    removeMark(this.loop.game);
    if (wasHalted) this.loop.start();
    else this.publish();
  }

  /** Waits for the disk, and tells whether closing would lose nothing. */
  async isSafe(): Promise<boolean> {
    if (this.autosaver?.isFailing) this.publish(); // one more try
    await this.published();
    return !this.autosaver?.isFailing || this.file?.bytes.equals(Buffer.from(this.text())) === true;
  }

  async close(): Promise<void> {
    this.loop.close();
    this.exercise?.close();
    this.hinter.close();
    this.reviewer.cancel();
    this.guide?.close();
    await this.published();
  }

  /** Positions that pass while the disk is busy are skipped: the next save holds their moves. */
  publish(): void {
    this.hinter.dropIfOutdated();
    // While it can still be told from study after the end.
    noteHelp(this.loop.game);
    if (!this.cameFinished) noteEnd(this.loop.game, Date.now());
    if (this.publishing.is === 'busy') this.publishing.isBehind = true;
    else this.publishing = { is: 'busy', isBehind: false, done: this.storeAndShow() };
  }

  private async published(): Promise<void> {
    while (this.publishing.is === 'busy') await this.publishing.done;
  }

  private async storeAndShow(): Promise<void> {
    const game = {
      id: this.id,
      fileName: this.file && basename(this.file.path),
      table: (this.exercise ?? this.loop).snapshot(),
      learning: (!this.exercise && this.guide?.status()) || null,
      network: this.hooks.network(),
    };
    await this.autosaver?.store(this.loop.game, { isRunning: this.loop.isLocked });
    const isBehind = this.publishing.is === 'busy' && this.publishing.isBehind;
    this.publishing = { is: 'idle' };
    this.hooks.show(game);
    if (isBehind) this.publish();
  }
}
