// What a record notes for the players' histories: when it began, and the help that keeps it from being rated.
import { HELPS, type Help } from '@shared/players';
import type { Line } from './lines';
import { endsGame, type LoadedGame } from './loaded-game';

/** The line that gave the game its result. The others are study. */
export const countedLine = ({ history }: LoadedGame): Line | undefined =>
  [history.lines[0], history.line, ...history.lines].find((line) => endsGame(history.rules, line));

export function startedAt({ header }: LoadedGame): number | null {
  const time = typeof header.startedAt === 'string' ? Date.parse(header.startedAt) : NaN;
  return Number.isNaN(time) ? null : time;
}

export function helpsOf(game: LoadedGame): Help[] {
  const { header, history } = game;
  const noted: unknown[] = Array.isArray(header.unrated) ? header.unrated : [];
  // A record without a start has no such notes, so any variation may have come before the end.
  const isUndone = history.lines.length > 1 && (startedAt(game) === null || countedLine(game) !== history.lines[0]);
  return HELPS.filter((help) => noted.includes(help) || (help === 'undo' && isUndone));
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
