import { randomInt } from 'node:crypto';
import { basename } from 'node:path';
import type { DeviceStatus } from '@shared/devices';
import type { Seat } from '@shared/game';
import { message, type Message } from '@shared/message';
import type { NetworkStatus } from '@shared/network';
import type { Notice, ShownGame } from '@shared/table';
import { guided, type Guide, type GuideMaker } from '../learning/guide';
import type { Cursor } from '../match/cursor';
import { removeMark } from '../match/learning-mark';
import type { Match } from '../match/match';
import { toRecord } from '../record/write';
import { Autosaver } from '../storage/autosaver';
import { recordText } from '../storage/record-file';
import type { ReviewCache } from '../storage/review-cache';
import { matchText } from '../storage/running-game';
import { Study } from '../study/study';
import { snapshotOf } from '../view/snapshot';
import { Table, type Opening } from '../view/table';
import type { Viewer } from '../view/viewer';

export interface OpenMatchHooks {
  /** To this program's own screen. */
  show(game: ShownGame): void;
  notify(notice: Notice): void;
  paceMs(): number;
  devices(): DeviceStatus | null;
  reviews: ReviewCache;
}

/** All that it takes to open a match. */
export interface Placement {
  match: Match;
  opening: Opening;
  /** Null for a game that is only watched. With `isStored`, it is in some file as it stands, and is saved once it changes. */
  autosave: { path: string; isStored: boolean } | null;
  /** Where the screen starts, if not at the present. */
  cursor?: Cursor;
  file?: OwnFile;
  makeGuide?: GuideMaker | null;
  network?(): NetworkStatus;
}

/** A file of the user's, with the content that we last saw there. */
export interface OwnFile {
  path: string;
  bytes: Buffer;
}

/** While one position is stored and shown, `isBehind` notes that another has come. */
type Publishing = { is: 'idle' } | { is: 'busy'; isBehind: boolean; done: Promise<void> };

// A phone outlasts this program, and must not take the next run's game for the one that it shows.
let lastId = randomInt(2 ** 47);

/** The window's present match, with its study, its guide and its save. A position is on the disk before it is shown. */
export class OpenMatch {
  readonly id = ++lastId;
  readonly match: Match;
  readonly table: Table;
  readonly study: Study;
  /** The file that Save writes to. */
  file: OwnFile | null;
  private guide: Guide | null;
  private readonly autosaver: Autosaver | null;
  private readonly guests = new Map<Seat, { viewer: Viewer; show(game: ShownGame): void }>();
  private publishing: Publishing = { is: 'idle' };

  constructor(
    private readonly placement: Placement,
    private readonly hooks: OpenMatchHooks,
  ) {
    const { match, opening, autosave, cursor = match.present.copy(), file = null, makeGuide } = placement;
    const onChange = () => this.publish();
    const report = (text: Message) => hooks.notify({ kind: 'problem', text });
    [this.match, this.file] = [match, file];
    this.guide = makeGuide?.(cursor, { onChange, report }) ?? null;
    const tableHooks = { onChange, paceMs: hooks.paceMs, isHalted: () => this.guide?.isHalted?.() ?? false };
    this.table = new Table(match, this.withGuide(opening), tableHooks, cursor);
    // A file of the user's changes only when they save, so its review is also kept among the caches.
    this.study = new Study(this.table, { onChange, report, cache: () => this.file && hooks.reviews });
    this.autosaver =
      autosave &&
      new Autosaver(autosave.path, {
        stored: autosave.isStored ? matchText(match) : null,
        failed: (cause) => report(message('saving.failed', { cause })),
        worksAgain: () => hooks.notify({ kind: 'info', text: message('saving.worksAgain') }),
      });
  }

  /** Puts a seat on a device of its own. `show` gets all that it may see. */
  admit(seat: Seat, show: (game: ShownGame) => void): Viewer {
    const viewer = this.table.admit(seat);
    this.guests.set(seat, { viewer, show });
    this.publish();
    return viewer;
  }

  dismiss(seat: Seat): void {
    const guest = this.guests.get(seat);
    if (guest) this.study.closeHinterOf(guest.viewer);
    this.guests.delete(seat);
    this.table.dismiss(seat);
  }

  /** For a file of the user's. It stands where the screen does. */
  text(): string {
    return recordText(toRecord(this.match, this.table.screen.cursor));
  }

  savedAs(path: string, text: string): void {
    this.file = { path, bytes: Buffer.from(text) };
    this.publish();
  }

  rewind(): void {
    this.table.browse((cursor) => {
      this.guide?.rewind();
      this.match.present.goTo(cursor);
    });
    this.table.resume();
  }

  /** Advice before the end keeps a game from being rated. */
  noteHint(): void {
    if (this.match.isOver || this.match.helps.has('hint')) return;
    this.match.note('hint');
    this.publish();
  }

  async showSolution(): Promise<void> {
    if (!this.guide?.isSolvable?.()) this.rewind();
    await this.guide?.showSolution?.();
  }

  dismissGuide(): void {
    if (!this.guide) return;
    const wasHalted = this.table.activityFor(this.table.screen) === 'halted';
    this.guide.close();
    this.guide = null;
    removeMark(this.match);
    if (wasHalted) this.table.start();
    else this.publish();
  }

  /** Waits for the disk, and tells whether closing would lose nothing. */
  async isSafe(): Promise<boolean> {
    await this.published();
    await this.autosaver?.check();
    return !this.autosaver?.isFailing || this.file?.bytes.equals(Buffer.from(this.text())) === true;
  }

  async close(): Promise<void> {
    this.table.close();
    this.study.close();
    this.guide?.close();
    await this.published();
    await this.autosaver?.close();
  }

  /** Positions that pass while the disk is busy are skipped: the next save holds their moves. */
  publish(): void {
    this.study.dropOutdatedHints();
    if (this.publishing.is === 'busy') this.publishing.isBehind = true;
    else this.publishing = { is: 'busy', isBehind: false, done: this.storeAndShow() };
  }

  private withGuide(opening: Opening): Opening {
    if (opening.as !== 'play' || !this.guide) return opening;
    const players = opening.players.map((player) =>
      player.kind === 'bot' ? guided(player, () => this.guide) : player,
    );
    return { ...opening, players };
  }

  private async published(): Promise<void> {
    while (this.publishing.is === 'busy') await this.publishing.done;
  }

  private async storeAndShow(): Promise<void> {
    const { id, file, table, study, guide } = this;
    const forScreen = {
      id,
      fileName: file && basename(file.path),
      table: study.exercise?.snapshot() ?? snapshotOf(table, table.screen),
      learning: (!study.exercise && guide?.status()) || null,
      network: this.placement.network?.() ?? null,
      devices: this.hooks.devices(),
    };
    const forGuests = [...this.guests.values()].map(({ viewer, show }) => {
      const game = {
        id,
        fileName: null,
        table: snapshotOf(table, viewer),
        learning: null,
        network: null,
        devices: null,
      };
      return () => show(game);
    });
    await this.autosaver?.store(this.match);
    const isBehind = this.publishing.is === 'busy' && this.publishing.isBehind;
    this.publishing = { is: 'idle' };
    this.hooks.show(forScreen);
    for (const show of forGuests) show();
    if (isBehind) this.publish();
  }
}
