import { faceOf, sameCell, SIZE, type Pawn, type Tile } from '@shared/games/labyrinth/tiles';
import type { LabyrinthEvent } from '@shared/games/labyrinth/types';
import { englishList } from '@shared/translate';
import { range } from '../../../base/lists';
import type { State } from './state';

export const treasureName = (id: number): string => englishList('labyrinth.treasures')[id - 1];

const letterOf = (pawn: Pawn) => pawn[0].toUpperCase();

/** Three lines of eight letters: walls, the treasure's id, and a letter for each pawn. */
function tileLines({ open, treasure }: Tile, pawns: Pawn[]): string[] {
  const wall = (side: string, width: number) => (open.includes(side) ? ' ' : '█').repeat(width);
  const content = pawns.length > 2 ? pawns.map(letterOf).join('') : `${treasure ?? ''}${pawns.map(letterOf).join('')}`;
  const middle = content.padStart(2 + Math.ceil(content.length / 2)).padEnd(4);
  return [`██${wall('N', 4)}██`, `${wall('W', 2)}${middle}${wall('E', 2)}`, `██${wall('S', 4)}██`];
}

export function text({ board, spare, blocked, players, toMove, winner, variants }: State, names: string[]): string {
  const pawnsOn = (row: number, column: number) =>
    players.filter(({ at }) => sameCell(at, [row, column])).map(({ pawn }) => pawn);
  const rows = board.flatMap((tiles, row) => {
    const drawn = tiles.map((tile, column) => tileLines(tile, pawnsOn(row, column)));
    return range(3).map((line) => `${line === 1 ? row : ' '} ${drawn.map((lines) => lines[line]).join('')}`);
  });
  const seats = players.map(({ pawn, finds, stack }, seat) => {
    const found = finds.map(({ treasure }) => treasureName(faceOf({ variants }, treasure))).join(', ') || 'nothing';
    return `${letterOf(pawn)}  ${names[seat]}: found ${found}; ${stack.length} to go`;
  });
  return [
    `  ${range(SIZE)
      .map((column) => `   ${column}    `)
      .join('')}`.trimEnd(),
    ...rows,
    '',
    ...tileLines(spare, []).map((line, i) => `  ${line}${i === 1 ? '  the spare' : ''}`),
    '',
    ...seats,
    winner === null
      ? `${names[toMove ?? 0]} is to move${blocked ? `, and may not push at ${blocked.side} ${blocked.index}` : ''}.`
      : `${names[winner]} wins.`,
  ].join('\n');
}

export function line(event: LabyrinthEvent, names: string[]): string {
  const name = names[event.seat];
  if (event.type === 'turn')
    return `${name} pushes at ${event.side} ${event.index}, and ends on ${JSON.stringify(event.path.at(-1))}.`;
  if (event.type === 'found') return `  ${name} finds the ${treasureName(event.face)}.`;
  return `  ${name} ${event.type === 'won' ? (event.isHome ? 'is home' : 'wins') : 'lands on the other side'}.`;
}
