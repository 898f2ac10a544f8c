// The automatic saves as the start screen lists them. A list costs as much as the games that it shows, however many
// there are; the rest is read, or checked against the summary, in the background.
import { stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Message } from '@shared/message';
import type { Copy, GameSummary, Shelf, StoredGame, StoredList } from '@shared/table';
import { causeOf } from '../base/refusal';
import { byGame, copyOf } from '../match/copies';
import { markOf } from '../match/learning-mark';
import type { Match } from '../match/match';
import { standingOf } from '../match/report';
import type { Autosaves } from './autosaves';
import type { Facts } from './facts';
import { readRecord } from './record-file';
import { checkWriter, checkWriterAtOnce } from './running-game';
import { readSummary, writeSummary, type SummaryEntry } from './summary-file';
import { removeLeftovers } from './write-file';

/** More new files than this are left to the background. */
const READ_AT_ONCE = 30;
/** The newest games of each shelf. */
const LIKELY_CHANGED = 3;
/** The background tells of its progress after so many files. */
const TELL_EVERY = 500;
/** A question about a player checks all files again only after so long: on a network drive, each is a round trip. */
const RECHECK_MS = 30_000;

type Entry = { id: string; savedAt: number; bytes: number } & (
  | ({ is: 'game'; copy: Copy; facts: Facts } & GameSummary)
  | { is: 'damaged'; problem: Message }
  /** A network game that some program may still be playing. */
  | { is: 'running' }
);

type GameEntry = Extract<Entry, { is: 'game' }>;

const isPuzzle = (entry: Entry): boolean => entry.is === 'game' && entry.learning === 'puzzle';

function shelfOf(entry: Entry, latestPuzzle: Entry | undefined): Shelf | null {
  if (entry.is !== 'game') return entry.is === 'damaged' ? 'unfinished' : null;
  if (isPuzzle(entry) && (entry.finished || entry !== latestPuzzle)) return 'puzzles';
  return entry.finished ? 'finished' : 'unfinished';
}

function summaryOf(match: Match): GameSummary {
  const mark = markOf(match);
  return {
    game: match.rules.id,
    names: match.names,
    standing: standingOf(match),
    finished: match.status !== 'unfinished' || (mark?.kind === 'puzzle' && mark.outcome !== undefined),
    learning: mark?.kind ?? null,
  };
}

const newestFirst = (a: Entry, b: Entry) => b.savedAt - a.savedAt || (a.id < b.id ? 1 : -1);

function shown(entry: Entry): StoredGame[] {
  const { id, savedAt } = entry;
  if (entry.is !== 'game') return entry.is === 'damaged' ? [{ id, savedAt, problem: entry.problem }] : [];
  const { game, names, standing, finished, learning } = entry;
  return [{ id, savedAt, game, names, standing, finished, learning, problem: null }];
}

export class GameList {
  private readonly entries = new Map<string, Entry>();
  private loading?: Promise<void>;
  private sweeping: Promise<void> | null = null;
  private sweptAt = -Infinity;
  /** Counts the changes of `entries`, and how many of them the summary's file has. */
  private changes = { made: 0, written: 0 };
  private sorted: { edition: number; games: GameEntry[][] } | null = null;

  /** `onChange` is called when the background has found something. */
  constructor(
    private readonly autosaves: Autosaves,
    private readonly summaryPath: string,
    private readonly onChange: () => void,
    private readonly factsOf: (match: Match) => Facts,
  ) {}

  async list(most: Record<Shelf, number>, recheckMs = 0): Promise<StoredList> {
    const [ids] = await Promise.all([this.autosaves.ids(), (this.loading ??= this.load())]);
    const present = new Set(ids);
    for (const id of this.entries.keys()) if (!present.has(id)) this.set(id, null);
    // An id begins with its date.
    const unknown = ids
      .filter((id) => !this.entries.has(id))
      .sort()
      .reverse();
    const onShow = Object.values(this.shelves(most)).flatMap(({ games }) => games.map(({ id }) => id));
    await Promise.all([...unknown.slice(0, READ_AT_ONCE), ...onShow].map((id) => this.refresh(id)));
    if (unknown.length > 0 || performance.now() - this.sweptAt >= recheckMs)
      this.sweeping ??= this.sweep(ids).finally(() => ([this.sweeping, this.sweptAt] = [null, performance.now()]));
    return {
      shelves: this.shelves(most),
      unread: unknown.slice(READ_AT_ONCE).filter((id) => !this.entries.has(id)).length,
    };
  }

  /** The games that are read so far, each as its copies with the leading one first. `edition` changes whenever they do. */
  async known(): Promise<{ games: SummaryEntry[][]; edition: number; unread: number }> {
    const { unread } = await this.list(
      { unfinished: LIKELY_CHANGED, finished: LIKELY_CHANGED, puzzles: LIKELY_CHANGED },
      RECHECK_MS,
    );
    return { games: this.games(), edition: this.changes.made, unread };
  }

  /** Waits for the background. */
  async settled(): Promise<void> {
    await this.sweeping;
  }

  private games(): GameEntry[][] {
    if (this.sorted?.edition !== this.changes.made) {
      const copies = [...this.entries.values()].filter((entry) => entry.is === 'game').sort(newestFirst);
      this.sorted = { edition: this.changes.made, games: byGame(copies, ({ copy }) => copy) };
    }
    return this.sorted.games;
  }

  private async load(): Promise<void> {
    for (const entry of await readSummary(this.summaryPath)) this.entries.set(entry.id, { ...entry, is: 'game' });
    this.sorted = null;
  }

  private shelves(most: Record<Shelf, number>): StoredList['shelves'] {
    const damaged = [...this.entries.values()].filter(({ is }) => is === 'damaged');
    const listed = [...this.games().map(([leading]) => leading), ...damaged].sort(newestFirst);
    const latestPuzzle = listed.find(isPuzzle);
    const fill = (shelf: Shelf) => {
      const all = listed.filter((entry) => shelfOf(entry, latestPuzzle) === shelf);
      return { games: all.slice(0, most[shelf]).flatMap(shown), count: all.length };
    };
    return { unfinished: fill('unfinished'), finished: fill('finished'), puzzles: fill('puzzles') };
  }

  private set(id: string, entry: Entry | null): void {
    if (isDeepStrictEqual(this.entries.get(id) ?? null, entry)) return;
    if (entry) this.entries.set(id, entry);
    else this.entries.delete(id);
    this.changes.made++;
  }

  /** With `isPatient`, it takes the time to see whether a network game still runs. */
  private async refresh(id: string, isPatient = false): Promise<void> {
    const path = this.autosaves.pathOf(id);
    const about = await stat(path).catch(() => null);
    if (!about) return this.set(id, null);
    const [file, known] = [{ id, savedAt: about.mtimeMs, bytes: about.size }, this.entries.get(id)];
    if (known?.is === 'game' && known.savedAt === file.savedAt && known.bytes === file.bytes) return;
    try {
      const { match } = await readRecord(path);
      if (isPatient) await checkWriter(path, match);
      else checkWriterAtOnce(match);
      this.set(
        id,
        match.status === 'running'
          ? { ...file, savedAt: 0, bytes: 0, is: 'running' }
          : { ...file, is: 'game', ...summaryOf(match), copy: copyOf(match), facts: this.factsOf(match) },
      );
    } catch (error) {
      this.set(id, { ...file, is: 'damaged', problem: causeOf(error) });
    }
  }

  /** One file at a time, which leaves room for the window's calls. */
  private async sweep(ids: string[]): Promise<void> {
    let told = this.changes.made;
    const tell = (least: number) => {
      if (this.changes.made < told + least) return;
      told = this.changes.made;
      this.onChange();
    };
    for (const id of ids.toSorted().reverse()) {
      await this.refresh(id);
      tell(TELL_EVERY);
    }
    tell(1);
    await Promise.all(ids.filter((id) => this.entries.get(id)?.is === 'running').map((id) => this.refresh(id, true)));
    tell(1);
    await removeLeftovers(this.autosaves.folder);
    if (this.changes.written === this.changes.made) return;
    this.changes.written = this.changes.made;
    await writeSummary(this.summaryPath, this.games().flat());
    await removeLeftovers(dirname(this.summaryPath));
  }
}
