import { timesOf } from '@shared/games/labyrinth/timing';
import { faceOf, has, sameCell, turnsOf } from '@shared/games/labyrinth/tiles';
import type { Labyrinth, LabyrinthEvent, Layout } from '@shared/games/labyrinth/types';
import { message } from '@shared/message';
import { sum } from '../../../base/lists';
import type { Report } from '../../../contract/rules';
import { endOf, lineOf } from './board';
import { openPlaces, push, pushAndWalk, walks } from './play';
import type { PlayerState, State } from './state';
import { line, text } from './text';

const layoutOf = ({ tileIds, players }: State): Layout => ({
  tiles: tileIds.grid,
  spare: tileIds.spare,
  pawns: players.map(({ at }) => at),
});

const journeyOf = ({ finds, turns }: PlayerState) => ({
  finds: finds.map(({ treasure, turn }, i) => ({ treasure, turns: turn - (finds[i - 1]?.turn ?? 0) })),
  since: turns - (finds.at(-1)?.turn ?? 0),
  turns,
});

export const report: Report<Labyrinth, State> = {
  details: (state) => ({
    layout: layoutOf(state),
    previews: openPlaces(state).map((place) => ({
      ...place,
      layout: layoutOf(push(state, place, state.spare.open)),
      walks: turnsOf(state.spare.open).map((open) => ({ open, paths: walks(push(state, place, open)) })),
    })),
    journeys: state.players.map(journeyOf),
  }),

  opening: () => [],

  events(before, move, after) {
    const seat = before.toMove ?? 0;
    const { finds, stack } = after.players[seat];
    const events: LabyrinthEvent[] = [
      { type: 'turn', seat, side: move.side, index: move.index, path: pushAndWalk(before, move).path },
    ];
    before.players.forEach(
      ({ at }, other) => sameCell(at, endOf(lineOf(move))) && events.push({ type: 'wrapped', seat: other }),
    );
    for (const { treasure } of finds.slice(before.players[seat].finds.length))
      events.push({
        type: 'found',
        seat,
        treasure,
        face: faceOf(after, treasure),
        remaining: stack.length,
        wins: after.winner !== null,
      });
    return after.winner === null ? events : [...events, { type: 'won', seat, isHome: !has(after, 'noWayHome') }];
  },

  progress({ players }) {
    const found = sum(players.map(({ finds }) => finds.length));
    const all = found + sum(players.map(({ stack }) => stack.length));
    return message('labyrinth.progress', { found, all });
  },

  remarks: () => [],
  showMs: (events) => sum(Object.values(timesOf(events))),
  waitsWhileShowing: true,
  pencil: () => null,
  sketch: (state, move) => pushAndWalk(state, move).path,
  move: ({ side, index, open, to }) => `pushes ${open} at ${side} ${index} and ends on ${JSON.stringify(to)}`,
  line,
  text,
};
