// What a record notes for the players' histories: when and by whom it was played, and what keeps it from being rated.
import type { Seat } from '@shared/game';
import { HELPS, type Help } from '@shared/players';
import type { Line } from './lines';
import { endsGame, type LoadedGame } from './loaded-game';

/** In a record without a start, any other level's name is that of somebody's own bot. */
const FIRST_LEVELS = [null, 'casual', 'master'];

/** The line that gave the game its result. The others are study. */
export const countedLine = ({ history }: LoadedGame): Line | undefined =>
  [history.lines[0], history.line, ...history.lines].find((line) => endsGame(history.rules, line));

function timeOf(noted: unknown): number | null {
  const time = typeof noted === 'string' ? Date.parse(noted) : NaN;
  return Number.isNaN(time) ? null : time;
}

export const startedAt = ({ header }: LoadedGame): number | null => timeOf(header.startedAt);
export const endedAt = ({ header }: LoadedGame): number | null => timeOf(header.endedAt);

/** The seats of people who played at this screen. */
export function localSeats({ header: { seats, mode, localSeats: noted } }: LoadedGame): Seat[] {
  const people = seats.flatMap(({ bot }, seat) => (bot === null ? seat : []));
  if (Array.isArray(noted)) return people.filter((seat) => noted.includes(seat));
  // Only our own seat of a network game names its bot.
  return mode === 'network' && people.length < seats.length ? [] : people;
}

export function helpsOf(game: LoadedGame): Help[] {
  const { header, history } = game;
  const noted: unknown[] = Array.isArray(header.unrated) ? header.unrated : [];
  // A record without a start has no such notes, so any variation may have come before the end.
  const isUndone = history.lines.length > 1 && (startedAt(game) === null || countedLine(game) !== history.lines[0]);
  const hasStranger = startedAt(game) === null && header.seats.some(({ bot }) => !FIRST_LEVELS.includes(bot));
  return HELPS.filter(
    (help) => noted.includes(help) || (help === 'undo' && isUndone) || (help === 'stranger' && hasStranger),
  );
}

export function noteHelp(game: LoadedGame, help?: Help): void {
  const known = helpsOf(game);
  const helps = HELPS.filter((one) => one === help || known.includes(one));
  if (helps.length > 0) game.header.unrated = helps;
}

/** Advice after the end is no help. */
export function noteHint(game: LoadedGame): void {
  if (!countedLine(game)) noteHelp(game, 'hint');
}

export function noteStart(game: LoadedGame, time: number): void {
  if (startedAt(game) !== null) return;
  noteHelp(game);
  game.header.startedAt = new Date(time).toISOString();
}

export function noteEnd(game: LoadedGame, time: number): void {
  if (countedLine(game)) game.header.endedAt ??= new Date(time).toISOString();
}
