import { OPENINGS, PAWNS, SIZE, type Tile } from '@shared/games/labyrinth/tiles';
import type { LabyrinthSetup } from '@shared/games/labyrinth/types';
import { range } from '../../../base/lists';

const byteOf = ({ open, treasure }: Tile) => (treasure ?? 0) * OPENINGS.length + OPENINGS.indexOf(open);

const tileOf = (byte: number): Tile => ({
  open: OPENINGS[byte % OPENINGS.length],
  treasure: Math.floor(byte / OPENINGS.length) || null,
});

export const pack = ({ board, spare, pawns, stacks }: LabyrinthSetup): number[] => [
  pawns.length,
  ...pawns.map((pawn) => PAWNS.indexOf(pawn)),
  ...[spare, ...board.flat()].map(byteOf),
  ...stacks.flat(),
];

export function unpack([players, ...bytes]: number[]): { players: number; setup: LabyrinthSetup } {
  const pawns = bytes.splice(0, players).map((pawn) => PAWNS[pawn]);
  const [spare, ...tiles] = bytes.splice(0, SIZE * SIZE + 1).map(tileOf);
  const cards = Math.ceil(bytes.length / players);
  const board = range(SIZE).map(() => tiles.splice(0, SIZE));
  return { players, setup: { board, spare, pawns, stacks: pawns.map(() => bytes.splice(0, cards)) } };
}
