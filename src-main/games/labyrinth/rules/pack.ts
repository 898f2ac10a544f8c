import { has, OPENINGS, PAWNS, SIZE, VARIANTS, type Tile } from '@shared/games/labyrinth/tiles';
import type { LabyrinthSetup } from '@shared/games/labyrinth/types';
import { listed } from '@shared/variants';
import { range } from '../../../base/lists';
import { bitsOf, namesOf } from '../../../contract/variants';

/** The first byte has the number of players below the variants. */
const PLAYER_BITS = 3;

const byteOf = ({ open, treasure }: Tile) => (treasure ?? 0) * OPENINGS.length + OPENINGS.indexOf(open);

const tileOf = (byte: number): Tile => ({
  open: OPENINGS[byte % OPENINGS.length],
  treasure: Math.floor(byte / OPENINGS.length) || null,
});

export const pack = ({ board, spare, pawns, stacks, variants }: LabyrinthSetup): number[] => [
  pawns.length | (bitsOf(variants, VARIANTS) << PLAYER_BITS),
  ...pawns.map((pawn) => PAWNS.indexOf(pawn)),
  ...[spare, ...board.flat()].map(byteOf),
  ...(has({ variants }, 'handicap') ? stacks.map(({ length }) => length) : []),
  ...stacks.flat(),
];

export function unpack([first, ...bytes]: number[]): { players: number; setup: LabyrinthSetup } {
  const [players, variants] = [first % 2 ** PLAYER_BITS, listed(namesOf(first >> PLAYER_BITS, VARIANTS))];
  const pawns = bytes.splice(0, players).map((pawn) => PAWNS[pawn]);
  const [spare, ...tiles] = bytes.splice(0, SIZE * SIZE + 1).map(tileOf);
  const sizes = has(variants, 'handicap')
    ? bytes.splice(0, players)
    : pawns.map(() => Math.ceil(bytes.length / players));
  const board = range(SIZE).map(() => tiles.splice(0, SIZE));
  return { players, setup: { board, spare, pawns, stacks: sizes.map((size) => bytes.splice(0, size)), ...variants } };
}
