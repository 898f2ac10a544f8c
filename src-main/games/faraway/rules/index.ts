import { ROUNDS } from '@shared/games/faraway/cards';
import { REVEAL_MS } from '@shared/games/faraway/timing';
import { FarawayOptions, FarawaySetup, type Faraway } from '@shared/games/faraway/types';
import { message } from '@shared/message';
import type { Rules } from '../../../game/rules';
import { details } from './details';
import { events, opening } from './events';
import { idleMove, legal, readMove } from './moves';
import { pack, unpack } from './pack';
import { pencil } from './pencil';
import { play } from './play';
import { remarks } from './remarks';
import { result } from './scoring';
import { deal, start } from './setup';
import { toMove, view, type State } from './state';
import { line, moveText, text } from './text';

export const rules: Rules<Faraway, State> = {
  id: 'faraway',
  players: { min: 2, max: 6 },
  pieces: [],
  defaultOptions: { advanced: false },
  schemas: { options: FarawayOptions, setup: FarawaySetup },
  deal,
  start,
  hasDialect: ({ dialect }) => Boolean(dialect),
  pack,
  unpack,
  readMove,
  seatCount: ({ players }) => players.length,
  toMove,
  legal,
  idleMove,
  play,
  result,
  view,
  secret: (state, seat) => state.players[seat].chosen,
  hidesDeal: ({ reshuffle }) => reshuffle !== null,
  isSecretTurn: ({ phase }) => phase === 'explore',
  chosenSoFar: ({ phase, done }) => (phase === 'explore' ? done : null),
  report: {
    details,
    opening,
    events,
    progress: ({ round }) => message('faraway.progress', { round, rounds: ROUNDS }),
    remarks,
    sketch: () => null,
    showMs: (happened) => (happened.some(({ type }) => type === 'played') ? REVEAL_MS : 0),
    pencil,
    move: moveText,
    line,
    text,
  },
};
