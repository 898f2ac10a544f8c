// The report on some folders: of tournaments, of referees, or of one tournament day.
import { join } from 'node:path';
import { Type } from '@sinclair/typebox';
import { message, type Message } from '@shared/message';
import { printable } from '@shared/names';
import type { GameLine, Standing } from '@shared/standings';
import { Refusal } from '../../base/refusal';
import { namesIn } from '../../storage/file-errors';
import { readIfThere } from '../../storage/read-json';
import { RECORD_EXTENSION } from '../../storage/record-file';
import { DayFolder } from '../day/folder';
import { dayReport } from '../day/publish';
import { onceEach } from '../once-each';
import { faultNotes } from '../report';
import { excludesOnFault, refereeStandings } from './referee-folder';
import type { Report } from './reports';
import { ResultsFolder, type ResultFile } from './results-folder';
import { gamesIn, readTournament, type Tournament } from './spec';
import { onFault, standingsOf } from './standings';
import { checkRoomFor, merged } from './terms';

type Warn = (text: Message) => void;

const EXCLUSION = 'A fault excludes its bot, and that bot’s games count for nobody else.';
const notesOf = (standings: Standing[], excludeOnFault: boolean) => [
  ...(excludeOnFault ? [EXCLUSION] : []),
  ...standings.flatMap(faultNotes),
];

/** Each game that has stopped, once. */
async function gamesOf(folders: string[], warn: Warn, tournament?: Tournament): Promise<GameLine[]> {
  const files: ResultFile[] = [];
  for (const folder of folders) {
    const results = await new ResultsFolder(folder).read(tournament);
    for (const id of results.unreadable) warn(message('command.unreadGame', { path: printable(join(folder, id)) }));
    files.push(...results.files.filter(({ line }) => (tournament ? line.points : !line.isRunning)));
  }
  const { counted, playedTwice } = onceEach(files);
  if (playedTwice > 0) warn(message('command.playedTwice', { n: playedTwice }));
  return counted.sort((a, b) => (a.place < b.place ? -1 : 1)).map(({ line }) => line);
}

export async function tournamentReport(tournament: Tournament, folders: string[], warn: Warn): Promise<Report> {
  const { game, options, thinkMs, seed, deals, excludeOnFault, entrants } = tournament;
  const lines = await gamesOf(folders, warn, tournament);
  const standings = standingsOf(entrants, lines, onFault(excludeOnFault));
  const [games, planned] = [lines.length, gamesIn(tournament)];
  return {
    headline:
      `${game}, ${entrants.length} entrants, ${deals} ${deals === 1 ? 'deal' : 'deals'} from both seats, ${thinkMs} ms a turn: ` +
      (games < planned ? `${games} of ${planned} games` : `${games} games`),
    entrant: 'Bot',
    standings,
    notes: notesOf(standings, excludeOnFault),
    data: { game, options, thinkMs, seed, deals, excludeOnFault, games, planned },
  };
}

async function refereeReport(folders: string[], exclusion: boolean, warn: Warn): Promise<Report> {
  const excludeOnFault = exclusion || (await Promise.all(folders.map(excludesOnFault))).includes(true);
  const lines = await gamesOf(folders, warn);
  const standings = refereeStandings(lines, excludeOnFault);
  return {
    headline: `${standings.length} players under the referee: ${lines.length} games`,
    entrant: 'Group',
    standings,
    notes: notesOf(standings, excludeOnFault),
    data: { source: 'referee', excludeOnFault, games: lines.length },
  };
}

/** Refuses a folder whose standings are of other games. */
async function checkSource(out: string, report: Report): Promise<Report> {
  const earlier = await readIfThere(join(out, 'standings.json'), Type.Object({ source: Type.Optional(Type.String()) }));
  const isOwn = earlier ? earlier.source === Object(report.data).source : !(await readTournament(out));
  if (isOwn) return report;
  throw new Refusal('command.otherGames', { path: printable(out) });
}

/** The report is meant for the folder `out`. With `exclusion`, a fault excludes, whatever the folders say. */
export async function mergedReport(
  folders: string[],
  out: string,
  exclusion: true | undefined,
  warn: Warn,
): Promise<Report> {
  const parts: Parameters<typeof merged>[0] = [];
  for (const folder of folders) {
    const dayFolder = new DayFolder(folder);
    const day = await dayFolder.findDay();
    if (day && (folders.length > 1 || (exclusion && !day.terms.excludeOnFault)))
      throw new Refusal('day.standsAlone', { path: printable(folder) });
    if (day) return checkSource(out, await dayReport(day, await dayFolder.readRulings()));
    const tournament = await readTournament(folder);
    const hasRecords = (await namesIn(folder)).some((name) => name.endsWith(`.${RECORD_EXTENSION}`));
    if (tournament) parts.push({ folder, tournament });
    else if (!hasRecords) throw new Refusal('command.noTournament', { path: printable(folder) });
  }
  if (parts.length === 0) return checkSource(out, await refereeReport(folders, exclusion ?? false, warn));
  const stray = folders.find((folder) => !parts.some((part) => part.folder === folder));
  if (stray !== undefined) throw new Refusal('command.noTournament', { path: printable(stray) });
  const whole = merged(parts, exclusion);
  await checkRoomFor(out, whole);
  return tournamentReport(whole, folders, warn);
}
