// The standings of a folder while they change, and its running games.
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Message } from '@shared/message';
import type { Board, GameLine } from '@shared/standings';
import { LIVE_SUFFIX } from '../live-file';
import type { BoardReader } from './boards';
import { causeOf, Outdated } from '../../base/refusal';
import { readRecord } from '../../storage/record-file';
import type { Match } from '../../match/match';

const POLL_MS = 700;
const MOST_LISTED = 500;

const readWatched = async (path: string): Promise<Match> =>
  (await readRecord(path).catch(() => readRecord(path + LIVE_SUFFIX))).match;

/** Gives the match on the table the moves that a later reading of its file has. */
function update(watched: Match, later: Match): void {
  const { steps, line } = later.present;
  // A game that a kill has stopped is played anew, and that is another game.
  if (later.id !== watched.id) return watched.loseWriter();
  const moves = steps.map(({ move }) => move);
  if (watched.seen && !later.seen) watched.learnDeal(later.setup, moves);
  else if (!isDeepStrictEqual(later.setup, watched.setup)) watched.reread(later.setup);
  [watched.faults, watched.cause] = [later.faults, later.cause];
  for (const { move, ms, depth } of steps.slice(watched.present.at)) {
    if (later.seen) watched.see(move, later.seen.sights[depth], ms);
    else watched.play(move, watched.present, { ms });
  }
  if (line.ending) watched.stop(line.ending);
  if (later.left) watched.leave(later.left);
}

export interface ProjectorHooks {
  show(board: Board | null): void;
  report(problem: Message): void;
  /** Whether this window runs the day that is shown. */
  runsDay(): boolean;
}

export class Projector {
  /** What the window last got. */
  shown: Board | null = null;
  private folder: BoardReader | null = null;
  private games: GameLine[] = [];
  private watched: { id: string; match: Match } | null = null;
  private isFailing = false;

  constructor(private readonly hooks: ProjectorHooks) {}

  /** Of the folder that is shown. */
  get path(): string | null {
    return this.folder?.path ?? null;
  }

  async open(given: string): Promise<void> {
    // Most starts of the app show no folder.
    const folder = new (await import('./boards')).BoardReader(resolve(given));
    const { board, games } = await folder.read();
    [this.folder, this.games] = [folder, games];
    this.show(board);
    this.pollLater(folder);
  }

  close(): void {
    [this.folder, this.games, this.watched] = [null, [], null];
    this.show(null);
  }

  gamesOf(names: string[]): GameLine[] {
    return this.games.filter((game) => names.every((name) => game.names.includes(name))).slice(-MOST_LISTED);
  }

  /** The file of a game that has stopped, or a running one, which then gets the moves as they come. */
  async find(id: string): Promise<string | Match> {
    const line = this.games.find((game) => game.id === id);
    if (!line || !this.folder) throw new Outdated('play.noGame');
    const path = join(this.folder.path, id);
    if (!line.isRunning) return path;
    const match = await readWatched(path);
    this.watched = { id, match };
    return match;
  }

  private pollLater(folder: BoardReader): void {
    setTimeout(async () => {
      try {
        await this.poll(folder);
        this.isFailing = false;
      } catch (error) {
        if (!this.isFailing && this.folder === folder) this.hooks.report(causeOf(error));
        this.isFailing = true;
      }
      if (this.folder === folder) this.pollLater(folder);
    }, POLL_MS).unref();
  }

  private async poll(folder: BoardReader): Promise<void> {
    const results = await folder.read();
    if (this.folder !== folder) return;
    this.games = results.games;
    this.show(results.board);
    const { watched } = this;
    if (!watched) return;
    const line = results.games.find(({ id }) => id === watched.id);
    const later = await readWatched(join(folder.path, watched.id)).catch(() => null);
    const { match } = watched;
    if (later && match.status === 'running') update(match, later);
    if (match.status === 'running' && line?.isRunning === false) match.loseWriter();
    if (match.status !== 'running' && this.watched === watched) this.watched = null;
  }

  private show(board: Board | null): void {
    if (board?.day) board.day.isHere = this.hooks.runsDay();
    if (isDeepStrictEqual(board, this.shown)) return;
    this.shown = board;
    this.hooks.show(board);
  }
}
