// What the reviews of several records say about their players.
import { readdir, stat } from 'node:fs/promises';
import { extname, join } from 'node:path';
import type { Findings } from '@shared/analysis';
import type { GameId } from '@shared/game';
import { FEWEST_FOR_HABITS, ideaWords, type Habit, type Habits } from '@shared/habits';
import { message } from '@shared/message';
import { nameKey, printable } from '@shared/names';
import { english } from '@shared/translate';
import { moduleOf } from '../games/lookup';
import type { Match } from '../match/match';
import { onFile } from '../storage/file-errors';
import { RECORD_EXTENSION } from '../storage/record-file';
import { flawsOf, habitsOf } from '../study/habits';
import { amountText, percentText } from './analyse-text';

export interface Analysed {
  file: string;
  match: Match;
  findings: Findings;
}

export type PlayerHabits = Habits & { name: string; game: GameId };

/** The records in a folder and below it. Null for anything else, which is then read as a record. */
export async function recordsIn(path: string): Promise<string[] | null> {
  if (!(await stat(path).catch(() => null))?.isDirectory()) return null;
  const names = await onFile(printable(path), () => readdir(path, { recursive: true }));
  return names
    .filter((name) => extname(name).toLowerCase() === `.${RECORD_EXTENSION}`)
    .sort()
    .map((name) => join(path, name));
}

/** Of each name in each game, over the records in which all of its moves are reviewed. */
export function habitsIn(records: Analysed[]): PlayerHabits[] {
  const seats = records
    .toSorted((a, b) => a.match.startedAt - b.match.startedAt)
    .filter(({ findings }) => findings.moves.length > 0 && findings.moves.every(Boolean))
    .flatMap(({ file, match: { rules, names }, findings }) =>
      names.map((name, seat) => ({
        key: `${rules.id} ${nameKey(name)}`,
        player: { name, game: rules.id },
        flaws: { id: file, ...flawsOf(seat, findings.moves, moduleOf(rules.id).coach) },
      })),
    );
  const players = new Map<string, typeof seats>();
  for (const seat of seats) players.set(seat.key, [...(players.get(seat.key) ?? []), seat]);
  return [...players.values()].map((all) => ({ ...all[0].player, ...habitsOf(all.map(({ flaws }) => flaws)) }));
}

function habitLines({ game, games }: PlayerHabits, { idea, cost, games: shown, trend, worst }: Habit): string[] {
  const amount = (size: number) => amountText(game, { amount: size, isExact: false });
  const figures = english(message('coach.habits.figures', { cost: amount(cost), n: shown, games }));
  return [
    `  ${english(ideaWords(game, idea, 'name'))}: ${figures}${trend ? ` ${english(message(`coach.habits.trend.${trend}`))}` : ''}`,
    `    ${english(ideaWords(game, idea, 'advice'))}`,
    `    Worst: move ${worst.index + 1} of ${printable(worst.id)}, ${amount(worst.price)}.`,
  ];
}

function playerLines(player: PlayerHabits): string[] {
  const { name, game, games, isEnough, accuracy, habits } = player;
  const about = english(message('coach.habits.over', { n: games }));
  return [
    `${name}, ${english(message(`${game}.title`))}: ${about}${accuracy === null ? '' : ` Accuracy ${percentText(accuracy)}.`}`,
    ...(isEnough ? [] : [`  ${english(message('coach.habits.tooFew', { least: FEWEST_FOR_HABITS }))}`]),
    ...habits.flatMap((habit) => habitLines(player, habit)),
  ];
}

function gameLine({ file, match: { names }, findings: { standings } }: Analysed): string {
  const accuracies = standings.map(
    ({ accuracy }, seat) => `${names[seat]} ${accuracy === null ? '–' : percentText(accuracy)}`,
  );
  return `  ${printable(file)}: ${accuracies.join(', ')}`;
}

export const habitsText = (records: Analysed[]): string =>
  [['Accuracy in each game', ...records.map(gameLine)], ...habitsIn(records).map(playerLines)]
    .map((lines) => lines.join('\n'))
    .join('\n\n');
