// Three turns: a treasure with the spare as it lies, one that needs it turned, and the way home.
import type { Labyrinth, LabyrinthMove, LabyrinthSetup } from '@shared/games/labyrinth/types';
import { LEARNER } from '@shared/learning';
import type { Lesson } from '../../../learning/lesson-guide';
import { dealOf } from '../../../table/deal-code';
import { labyrinth } from '../rules';
import type { State } from '../rules/state';

const DEAL = 'labyrinth-kslmdagqr6smdi12ykl43pj9wmjdkmz66kfsxzzoz7rgqbdea8xlo9k0pc1pior1c3nn6f1yzyqderuk46ijsqhfyrmz5';

/** A move that reaches the learner's target, if possible without turning the spare. */
function moveToTarget(state: State): LabyrinthMove | null {
  const arrivals = labyrinth.legal(state).filter((move) => {
    const { winner, players } = labyrinth.play(state, move);
    return winner === LEARNER || players[LEARNER].finds.length > state.players[LEARNER].finds.length;
  });
  return arrivals.find(({ open }) => open === state.spare.open) ?? arrivals[0] ?? null;
}

export const labyrinthLesson: Lesson<Labyrinth, State> = {
  setup: dealOf(DEAL).setup as LabyrinthSetup,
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
