// The files of a day that are for people: its standings and its sheets. Planning and ruling bring them up to date.
import { join } from 'node:path';
import type { RulingWish } from '@shared/day';
import { printable } from '@shared/names';
import { english } from '@shared/translate';
import { freshRandom } from '../../base/entropy';
import { Refusal } from '../../base/refusal';
import { namesIn } from '../../storage/file-errors';
import { checkWritable, publishFile } from '../../storage/write-file';
import { writeReports, type Report } from '../tournament/reports';
import { dayBoard } from './board';
import { DayFolder, type Day, type Ruling } from './folder';
import { newDay, type DayPlan } from './rounds';
import { rulingFor, titleOf } from './rulings';
import { scheduleOf } from './schedule';
import { dayStandings } from './standings';
import { codecFor, gamesPlanned } from './terms';

export const SHEETS_FILE = 'sheets.html';

async function filesOf(day: Day, rulings: Ruling[]) {
  const codec = await codecFor(day.terms);
  const schedule = scheduleOf(day, rulings);
  const board = dayBoard(day, rulings, schedule, codec, null);
  const { round, rounds, isOver } = { ...schedule, round: day.round };
  const games = board.games.map(({ id, names, state, points, scores, verdict, rulings: ruled, file }) => ({
    id,
    host: names[0],
    guest: names[1],
    state,
    points,
    scores,
    verdict: verdict.map(english),
    rulings: ruled.map(english),
    file,
  }));
  const played = games.filter(({ state }) => state === 'settled').length;
  const [rules, notes] = [board.rules.map(english), board.notes.map(english)];
  const planned = isOver ? played : gamesPlanned(day.terms, day.groups.length);
  const report: Report = {
    headline: `${english(board.headline)}: ${isOver ? 'final standings' : `round ${round} of ${rounds}`}, ${played} games`,
    entrant: 'Group',
    standings: dayStandings(day, schedule),
    notes: [...notes, ...(notes.length > 0 ? [''] : []), ...rules],
    games: games.map(({ id, host, guest, state, points, verdict, rulings: ruled }) => [
      id,
      titleOf(day, host),
      titleOf(day, guest),
      points?.join(' : ') ?? (state === 'settled' ? 'void' : state),
      [...verdict, ...ruled].join(' '),
    ]),
    data: { source: day.id, ...day.terms, round, rounds, isOver, games: played, planned, rules, notes, results: games },
  };
  return { report, board };
}

export const dayReport = async (day: Day, rulings: Ruling[]): Promise<Report> => (await filesOf(day, rulings)).report;

export async function publishDay(folder: string, day: Day, rulings: Ruling[]): Promise<void> {
  const { report, board } = await filesOf(day, rulings);
  await writeReports(folder, report);
  // It brings all languages along, which no other command should wait for.
  const { sheetsPage } = await import('./sheets');
  await publishFile(join(folder, SHEETS_FILE), sheetsPage(day, board));
}

/** Refuses a folder that has anything in it. */
export async function planDay(path: string, plan: DayPlan, lot = freshRandom()): Promise<Day> {
  const day = newDay(plan, lot);
  if ((await namesIn(path)).length > 0) throw new Refusal('day.folderInUse', { path: printable(path) });
  await checkWritable(path);
  await new DayFolder(path).writeDay(day);
  await publishDay(path, day, []);
  return day;
}

/** A relay that runs the day finds the ruling by itself. */
export async function overrule(path: string, wish: RulingWish): Promise<{ day: Day; ruling: Ruling }> {
  const folder = new DayFolder(path);
  const [day, earlier] = [await folder.readDay(), await folder.readRulings()];
  const ruling = rulingFor(wish, day, scheduleOf(day, earlier));
  await folder.addRuling(ruling);
  await publishDay(path, day, [...earlier, ruling]);
  return { day, ruling };
}
