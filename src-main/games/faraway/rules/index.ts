import { ROUNDS, VARIANTS } from '@shared/games/faraway/cards';
import { REVEAL_MS } from '@shared/games/faraway/timing';
import { FarawayOptions, FarawaySetup, type Faraway } from '@shared/games/faraway/types';
import { message } from '@shared/message';
import type { Rules } from '../../../contract/rules';
import { details } from './details';
import { events, opening } from './events';
import { idleMove, legal, readMove } from './moves';
import { pack, unpack } from './pack';
import { pencil } from './pencil';
import { bringForward, play } from './play';
import { remarks } from './remarks';
import { result } from './scoring';
import { deal, start } from './setup';
import { sights } from './sights';
import { toMove, type State } from './state';
import { line, moveText, text } from './text';
import { hidesHands, view } from './view';

export const rules: Rules<Faraway, State> = {
  id: 'faraway',
  players: { min: 2, max: 7 },
  hasSolitaire: false,
  pieces: [],
  variants: VARIANTS,
  defaultOptions: { advanced: false },
  schemas: { options: FarawayOptions, setup: FarawaySetup },
  reseat: (options) => options,
  reseatDeal: (setup) => setup,
  deal,
  start,
  hasDialect: ({ dialect }) => Boolean(dialect),
  isEven: () => true,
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
  hidesDeal: (state) => state.reshuffle !== null || hidesHands(state),
  hidesHands,
  hasLastingSecrets: hidesHands,
  hidesMove: (state, { type }) => type === 'keep' && hidesHands(state),
  // Where hands are hidden, the others look away for the whole turn.
  isSecretTurn: (state) => state.phase === 'explore' && !hidesHands(state),
  chosenSoFar: ({ phase, done }) => (phase === 'explore' ? done : null),
  bringForward,
  sights,
  report: {
    details,
    opening,
    events,
    progress: ({ round }) => message('faraway.progress', { round, rounds: ROUNDS }),
    remarks,
    sketch: () => null,
    waitsWhileShowing: false,
    showMs: (happened) => (happened.some(({ type }) => type === 'played') ? REVEAL_MS : 0),
    pencil,
    move: moveText,
    line,
    text,
  },
};
