import { PAWNS } from '@shared/games/labyrinth/tiles';
import { LabyrinthOptions, LabyrinthSetup, type Labyrinth } from '@shared/games/labyrinth/types';
import type { Rules } from '../../../game/rules';
import { pack, unpack } from './pack';
import { legal, play, readMove } from './play';
import { report } from './report';
import { deal, start } from './setup';
import { targetOf, view, type State } from './state';

export const rules: Rules<Labyrinth, State> = {
  id: 'labyrinth',
  players: { min: 2, max: 4 },
  pieces: PAWNS,
  defaultOptions: { cards: null },
  schemas: { options: LabyrinthOptions, setup: LabyrinthSetup },
  deal,
  start,
  hasDialect: () => false,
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
  secret: targetOf,
  hidesDeal: ({ winner, players }) => winner === null && players.some(({ stack }) => stack.length > 0),
  // All can see that a player with no cards is going home.
  isSecretTurn: ({ players, toMove }) => toMove !== null && players[toMove].stack.length > 0,
  chosenSoFar: () => null,
  report,
};
