import { ROUNDS } from '@shared/games/faraway/cards';
import { FarawayOptions, FarawaySetup, type Faraway } from '@shared/games/faraway/types';
import type { Rules } from '../../../game/rules';
import { details } from './details';
import { events, opening } from './events';
import { idleMove, legal, readMove } from './moves';
import { pack, unpack } from './pack';
import { play } from './play';
import { result } from './scoring';
import { deal, start } from './setup';
import { toMove, view, type State } from './state';
import { line, moveText, text } from './text';

export const faraway: Rules<Faraway, State> = {
  id: 'faraway',
  players: { min: 2, max: 6 },
  pieces: [],
  defaultOptions: { advanced: false },
  schemas: { options: FarawayOptions, setup: FarawaySetup },
  deal,
  start,
  pack,
  unpack,
  readMove,
  toMove,
  legal,
  idleMove,
  play,
  result,
  view,
  secret: (state, seat) => state.players[seat].chosen,
  isSecretTurn: ({ phase }) => phase === 'explore',
  report: {
    details,
    opening,
    events,
    progress: ({ round }) => ({ en: `Round ${round} of ${ROUNDS}`, de: `Runde ${round} von ${ROUNDS}` }),
    sketch: () => null,
    move: moveText,
    line,
    text,
  },
};
