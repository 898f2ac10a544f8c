// The standings of a folder while they change, and its running games.
import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Message } from '@shared/message';
import type { Board, GameLine } from '@shared/standings';
import { LIVE_SUFFIX } from '../arena/live-file';
import { ResultsFolder, type Results } from '../arena/tournament/results-folder';
import { gamesIn, MOST_ENTRANTS } from '../arena/tournament/spec';
import { standingsOf } from '../arena/tournament/standings';
import { causeOf, Outdated, Refusal } from '../base/refusal';
import { readRecord } from '../storage/record-file';
import { isPlayedOut, type LoadedGame } from '../table/loaded-game';
import { Mirror } from '../table/mirror';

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

/** A running game's file says that a crash stopped it, which holds only once it is no longer written. */
async function readWatched(path: string, isRunning: boolean): Promise<LoadedGame> {
  const { game } = await readRecord(path).catch(() => readRecord(path + LIVE_SUFFIX));
  if ('running' in game.header && isRunning) game.history.line.ending = undefined;
  Reflect.deleteProperty(game.header, 'running');
  game.header.mode = 'network';
  return game;
}

interface Watched {
  id: string;
  source: LoadedGame;
  mirror: Mirror;
}

export class Projector {
  /** What the window last got. */
  shown: Board | null = null;
  private folder: ResultsFolder | null = null;
  private games: GameLine[] = [];
  private watched: Watched | null = null;
  private isFailing = false;

  constructor(private readonly hooks: { show(board: Board | null): void; report(problem: Message): void }) {}

  async open(path: string): Promise<void> {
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

  /** The file of a game that has stopped, or a mirror of one that runs. */
  async find(id: string): Promise<string | Mirror> {
    const line = this.games.find((game) => game.id === id);
    if (!line || !this.folder) throw new Outdated('play.noGame');
    const path = join(this.folder.path, id);
    if (!line.isRunning) return path;
    const watched = { id, source: await readWatched(path, true) };
    const mirror = new Mirror(() => watched.source);
    this.watched = Object.assign(watched, { mirror });
    return mirror;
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
    const source = await readWatched(join(folder.path, watched.id), line?.isRunning ?? false).catch(() => null);
    // A game that a kill has stopped is played anew, and that is another game.
    const known = watched.source.history.steps;
    if (source && known.every(({ move }, i) => isDeepStrictEqual(move, source.history.steps.at(i)?.move)))
      watched.source = source;
    else if (source || line?.isRunning === false) watched.source.history.line.ending = { reason: 'crash', seat: null };
    watched.mirror.refresh();
    if (isPlayedOut(watched.source) && this.watched === watched) this.watched = null;
  }

  private show(board: Board | null): void {
    if (isDeepStrictEqual(board, this.shown)) return;
    this.shown = board;
    this.hooks.show(board);
  }
}
