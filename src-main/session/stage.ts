// Which match a window has open. It changes one step at a time, and never at the cost of a game.
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pLimit from 'p-limit';
import type { ShownGame } from '@shared/table';
import { Outdated } from '../base/refusal';
import { RECORD_EXTENSION, writeRecord } from '../storage/record-file';
import type { Desktop } from './desktop';
import { OpenMatch, type OpenMatchHooks, type Placement } from './open-match';

export const otherGame = () => new Outdated('play.otherGame');

export interface StageHooks extends Omit<OpenMatchHooks, 'show'> {
  /** The window has got a position. */
  shown(): void;
  /** The user wants another match, or none. */
  leaving(): void;
  /** Gives up our seat in a running game. */
  giveUpSeat(): void;
  /** The match has gone, and whatever belongs to it may go too. */
  left(): Promise<void>;
}

type StageState =
  | { is: 'empty' }
  /** Until its first position is saved, the window shows the game before. */
  | { is: 'opening'; open: OpenMatch }
  | { is: 'shown'; open: OpenMatch };

export class Stage {
  /** What the window last got. */
  shown: ShownGame | null = null;
  /** Runs one change of game or file at a time, however fast the clicks. */
  readonly inTurn = pLimit(1);
  private state: StageState = { is: 'empty' };
  /** What keeps the user from the table: a form or dialog of the page, and so many of the system's. */
  private readonly covers = { page: false, dialogs: 0 };

  constructor(
    private readonly desktop: Desktop,
    private readonly hooks: StageHooks,
  ) {}

  get current(): OpenMatch | null {
    return this.state.is === 'empty' ? null : this.state.open;
  }

  open(): OpenMatch {
    if (this.current) return this.current;
    throw new Outdated('play.noGame');
  }

  /** The open match, for input that was aimed at what the window shows. */
  seen(): OpenMatch {
    if (this.state.is === 'opening') throw otherGame();
    return this.open();
  }

  /** The stage must be free: see `leave`. */
  put(placement: Placement): OpenMatch {
    const show = (game: ShownGame) => {
      if (this.current === open) this.state = { is: 'shown', open };
      this.show(game);
      this.hooks.shown();
    };
    const open = new OpenMatch(placement, { ...this.hooks, show });
    this.state = { is: 'opening', open };
    this.tellCovers();
    open.table.start();
    return open;
  }

  setHidden(isHidden: boolean): void {
    this.covers.page = isHidden;
    this.tellCovers();
  }

  async behindDialog<T>(dialog: () => Promise<T>): Promise<T> {
    this.covers.dialogs++;
    this.tellCovers();
    try {
      return await dialog();
    } finally {
      this.covers.dialogs--;
      this.tellCovers();
    }
  }

  /** Frees the stage. False if the user would rather stay: in a running game, or with one that is in no file. */
  async leave(): Promise<boolean> {
    const open = this.current;
    this.hooks.leaving();
    if (open) {
      // Only a player's leaving ends a running game.
      if (open.table.openAs === 'live' && open.match.status === 'running') {
        if (!(await this.desktop.askToGiveUp())) return false;
        this.hooks.giveUpSeat();
      }
      this.halt(open);
      if (!(await this.mayLose(open))) return false;
      this.state = { is: 'empty' };
    }
    await Promise.all([open?.close(), this.hooks.left()]);
    return true;
  }

  /** As `leave`, and the window then shows no game. */
  async clear(): Promise<boolean> {
    if (!(await this.leave())) return false;
    this.show(null);
    return true;
  }

  /** Waits for the disk, and asks if closing would lose moves. */
  async mayLose(open: OpenMatch): Promise<boolean> {
    return (await open.isSafe()) || this.desktop.askToLoseGame();
  }

  /** The system wants us gone: nothing is asked or waited for but the disk. Gives the place of a game that was rescued. */
  async shutDown(): Promise<string | null> {
    const open = this.current;
    if (open) this.halt(open);
    if (!open || (await open.isSafe())) return null;
    const path = join(await mkdtemp(join(tmpdir(), 'spieltisch-')), `${open.match.rules.id}.${RECORD_EXTENSION}`);
    await writeRecord(path, open.text());
    return path;
  }

  private tellCovers(): void {
    this.current?.table.setHidden(this.covers.page || this.covers.dialogs > 0);
  }

  /** Nothing more happens in this copy of the match. */
  private halt({ match, table }: OpenMatch): void {
    match.leave('abandoned');
    table.catchUp();
    table.pause();
  }

  private show(game: ShownGame | null): void {
    this.shown = game;
    this.desktop.emit({ type: 'game', game });
  }
}
