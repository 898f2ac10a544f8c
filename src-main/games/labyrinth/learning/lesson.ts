// Three turns: a treasure with the spare as it lies, one that needs it turned, and the way home.
import type { Labyrinth, LabyrinthMove } from '@shared/games/labyrinth/types';
import { LEARNER } from '@shared/learning';
import type { Lesson } from '../../../contract/learning';
import { rules } from '../rules';
import { unpack } from '../rules/pack';
import type { State } from '../rules/state';

/** As `pack` writes it. */
const DEAL = [
  2, 0, 3, 5, 1, 3, 16, 248, 26, 0, 2, 5, 0, 5, 3, 3, 158, 186, 39, 167, 49, 4, 56, 1, 67, 5, 5, 1, 146, 3, 226, 2, 79,
  217, 88, 4, 97, 1, 107, 5, 2, 179, 137, 5, 5, 206, 0, 238, 118, 199, 128, 4, 3, 24, 13, 8, 3,
];

/** A move that reaches the learner's target, if possible without turning the spare. */
function moveToTarget(state: State): LabyrinthMove | null {
  const arrivals = rules.legal(state).filter((move) => {
    const { winner, players } = rules.play(state, move);
    return winner === LEARNER || players[LEARNER].finds.length > state.players[LEARNER].finds.length;
  });
  return arrivals.find(({ open }) => open === state.spare.open) ?? arrivals[0] ?? null;
}

export const lesson: Lesson<Labyrinth, State> = {
  setup: unpack(DEAL).setup,
  script: [
    [
      { side: 'top', index: 1, open: 'EW', to: [0, 3] },
      { side: 'bottom', index: 3, open: 'NSW', to: [4, 3] },
      { side: 'top', index: 5, open: 'NSW', to: [0, 0] },
    ],
    [
      { side: 'left', index: 1, open: 'NSW', to: [5, 5] },
      { side: 'right', index: 1, open: 'NES', to: [5, 6] },
    ],
  ],
  improvise: moveToTarget,
};
