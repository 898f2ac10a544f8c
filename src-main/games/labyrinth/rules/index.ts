import { has, PAWNS, stackSizes, VARIANTS } from '@shared/games/labyrinth/tiles';
import { LabyrinthOptions, LabyrinthSetup, type Labyrinth } from '@shared/games/labyrinth/types';
import type { Rules } from '../../../contract/rules';
import { pack, unpack } from './pack';
import { legal, play, readMove } from './play';
import { report } from './report';
import { deal, start } from './setup';
import { sights } from './sights';
import { knownTargets, view, type State } from './state';

const isEven = ({ stacks }: LabyrinthSetup) => stacks.every(({ length }) => length === stacks[0].length);

export const rules: Rules<Labyrinth, State> = {
  id: 'labyrinth',
  players: { min: 2, max: 4 },
  hasSolitaire: true,
  pieces: PAWNS,
  variants: VARIANTS,
  defaultOptions: { cards: null },
  schemas: { options: LabyrinthOptions, setup: LabyrinthSetup },
  reseat(options, order, before) {
    const sizes = stackSizes(before, options);
    return has(options, 'handicap') && sizes.length === before
      ? { ...options, stacks: order.map((seat) => sizes[seat]) }
      : options;
  },
  reseatDeal: (setup, order) =>
    isEven(setup) || order.length !== setup.stacks.length
      ? setup
      : { ...setup, stacks: order.map((seat) => setup.stacks[seat]) },
  deal,
  start,
  hasDialect: () => false,
  isEven,
  pack,
  unpack,
  readMove,
  seatCount: ({ players }) => players.length,
  toMove: ({ toMove }) => toMove,
  legal,
  idleMove: () => null,
  play,
  result: ({ winner, players }) =>
    winner === null ? null : { winner, scores: players.map(({ finds }) => finds.length) },
  view,
  secret: (state, seat) => (has(state, 'openTargets') ? null : knownTargets(state, seat)),
  hidesDeal: (state) =>
    state.winner === null &&
    state.players.some(({ stack }) => stack.length > 0) &&
    !(has(state, 'openTargets') && has(state, 'anyOrder')),
  hidesHands: () => false,
  hasLastingSecrets: (state) => has(state, 'anyOrder') && !has(state, 'openTargets'),
  hidesMove: () => false,
  // All can see that a player with no cards is going home.
  isSecretTurn: (state) =>
    state.toMove !== null && state.players[state.toMove].stack.length > 0 && !has(state, 'openTargets'),
  chosenSoFar: () => null,
  bringForward: () => null,
  sights,
  report,
};
