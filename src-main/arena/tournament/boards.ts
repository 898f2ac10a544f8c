// What the projector shows of a folder, whichever kind it is.
import { basename } from 'node:path';
import type { Board, GameLine } from '@shared/standings';
import { dayBoard } from '../day/board';
import { DayFolder, type Day } from '../day/folder';
import { scheduleOf } from '../day/schedule';
import { dayStandings, lineOfFixture } from '../day/standings';
import { codecFor, gamesPlanned } from '../day/terms';
import { excludesOnFault, refereeStandings } from './referee-folder';
import { ResultsFolder } from './results-folder';
import { gamesIn } from './spec';
import { onFault, standingsOf } from './standings';

const MOST_LATEST = 12;

export interface Sighting {
  board: Board;
  /** Those that have a record. */
  games: GameLine[];
}

/** Reads one folder again and again. */
export class BoardReader {
  private readonly results: ResultsFolder;
  private readonly dayFolder: DayFolder;

  constructor(readonly path: string) {
    [this.results, this.dayFolder] = [new ResultsFolder(path), new DayFolder(path)];
  }

  async read(): Promise<Sighting> {
    const day = await this.dayFolder.findDay();
    return day ? this.readDay(day) : this.readRecords();
  }

  private async readRecords(): Promise<Sighting> {
    const { tournament, games, unreadable } = await this.results.read();
    const stopped = games.filter(({ isRunning }) => !isRunning);
    const board = {
      title: basename(this.path),
      standings: tournament
        ? standingsOf(tournament.entrants, games, onFault(tournament.excludeOnFault))
        : refereeStandings(games, await excludesOnFault(this.path)),
      played: stopped.length,
      planned: tournament && gamesIn(tournament),
      running: games.filter(({ isRunning }) => isRunning).map((game) => ({ ...game, time: 0 })),
      latest: stopped.sort((a, b) => b.time - a.time).slice(0, MOST_LATEST),
      unreadable: unreadable.length,
    };
    return { board, games };
  }

  private async readDay(day: Day): Promise<Sighting> {
    const [rulings, now] = [await this.dayFolder.readRulings(), await this.dayFolder.readNow()];
    const schedule = scheduleOf(day, rulings);
    const shown = dayBoard(day, rulings, schedule, await codecFor(day.terms), now);
    const board = {
      title: basename(this.path),
      standings: dayStandings(day, schedule),
      played: schedule.fixtures.filter(({ verdict }) => verdict).length,
      planned: gamesPlanned(day.terms, day.groups.length),
      running: [],
      latest: [],
      unreadable: 0,
      day: shown,
    };
    const games = schedule.fixtures.flatMap((fixture, i) =>
      fixture.play?.file ? { ...lineOfFixture(fixture), isRunning: shown.games[i].state === 'running' } : [],
    );
    return { board, games };
  }
}
