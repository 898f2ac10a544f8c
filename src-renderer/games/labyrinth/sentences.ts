import type { Cell, Opening, Place } from '@shared/games/labyrinth/tiles';
import type { LabyrinthEvent, LabyrinthMove } from '@shared/games/labyrinth/types';
import type { LogLine } from '../../components/GameLog.vue';
import { listOf, t, textsAt, worded } from '../../i18n';

export const treasureName = (face: number): string => textsAt('labyrinth.treasures')[face - 1];

/** People count rows and columns from 1. */
export const placeName = ({ side, index }: Place): string => t(`labyrinth.place.${side}`, { n: index + 1 });

export const sidesOf = worded((open: Opening) =>
  listOf(
    (['N', 'E', 'S', 'W'] as const).filter((side) => open.includes(side)).map((side) => t(`labyrinth.side.${side}`)),
  ),
);

export const cellName = worded(({ cell, open }: { cell: Cell; open: Opening }) =>
  t('labyrinth.board.cell', { row: cell[0] + 1, column: cell[1] + 1, sides: sidesOf(open) }),
);

const ARROWS = { W: '←', N: '↑', S: '↓', E: '→' };

/** The open sides, where words would be too long. */
const arrowsOf = (open: Opening): string =>
  Object.entries(ARROWS)
    .flatMap(([side, arrow]) => (open.includes(side) ? arrow : []))
    .join('');

export const moveText = (move: LabyrinthMove): string =>
  t('labyrinth.move', {
    place: placeName(move),
    sides: arrowsOf(move.open),
    row: move.to[0] + 1,
    column: move.to[1] + 1,
  });

function sentence(event: LabyrinthEvent, name: string): string {
  if (event.type === 'found') {
    return t(event.remaining > 0 || event.wins ? 'labyrinth.log.found' : 'labyrinth.log.foundLast', {
      name,
      treasure: treasureName(event.face),
    });
  }
  if (event.type === 'won' && !event.isHome) return t('labyrinth.log.wonByFinding', { name });
  if (event.type !== 'turn') return t(`labyrinth.log.${event.type}`, { name });
  const n = event.path.length - 1;
  return t(n > 0 ? 'labyrinth.log.walked' : 'labyrinth.log.stayed', { name, place: placeName(event), n });
}

export const logLine = (event: LabyrinthEvent, nameOf: (seat: number) => string): LogLine => ({
  seat: event.seat,
  text: sentence(event, nameOf(event.seat)),
});
