// The standings of a folder while they change, and its running games.
import { basename, join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Message } from '@shared/message';
import type { Board, GameLine } from '@shared/standings';
import { LIVE_SUFFIX } from '../live-file';
import { ResultsFolder, type Results } from './results-folder';
import { gamesIn, MOST_ENTRANTS } from './spec';
import { standingsOf } from './standings';
import { causeOf, Outdated, Refusal } from '../../base/refusal';
import { readRecord } from '../../storage/record-file';
import type { Match } from '../../match/match';

const POLL_MS = 700;
const MOST_LISTED = { onBoard: 12, asked: 500 };

const byTime = (games: GameLine[]) => games.toSorted((a, b) => b.time - a.time);

function boardOf(title: string, { tournament, games, unreadable }: Results): Board {
  const entrants =
    tournament?.entrants ?? [...new Set(games.flatMap(({ names }) => names))].map((name) => ({ name, title: name }));
  if (entrants.length > MOST_ENTRANTS) throw new Refusal('board.crowded', { most: MOST_ENTRANTS });
  const stopped = games.filter(({ isRunning }) => !isRunning);
  return {
    title,
    standings: standingsOf(entrants, games, tournament?.excludeOnFault ?? false),
    played: stopped.length,
    planned: tournament && gamesIn(tournament),
    running: games.filter(({ isRunning }) => isRunning).map((game) => ({ ...game, time: 0 })),
    latest: byTime(stopped).slice(0, MOST_LISTED.onBoard),
    unreadable: unreadable.length,
  };
}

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

export class Projector {
  /** What the window last got. */
  shown: Board | null = null;
  private folder: ResultsFolder | null = null;
  private games: GameLine[] = [];
  private watched: { id: string; match: Match } | null = null;
  private isFailing = false;

  constructor(private readonly hooks: { show(board: Board | null): void; report(problem: Message): void }) {}

  async open(given: string): Promise<void> {
    const path = resolve(given);
    const folder = new ResultsFolder(path);
    const results = await folder.read();
    const board = boardOf(basename(path), results);
    [this.folder, this.games] = [folder, results.games];
    this.show(board);
    this.pollLater(folder);
  }

  close(): void {
    [this.folder, this.games, this.watched] = [null, [], null];
    this.show(null);
  }

  gamesOf(names: string[]): GameLine[] {
    return this.games.filter((game) => names.every((name) => game.names.includes(name))).slice(-MOST_LISTED.asked);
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

  private pollLater(folder: ResultsFolder): void {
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

  private async poll(folder: ResultsFolder): Promise<void> {
    const results = await folder.read();
    if (this.folder !== folder) return;
    this.games = results.games;
    this.show(boardOf(basename(folder.path), results));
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
    if (isDeepStrictEqual(board, this.shown)) return;
    this.shown = board;
    this.hooks.show(board);
  }
}
