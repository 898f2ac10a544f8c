import type { FarawayEvent, FarawayMove } from '@shared/games/faraway/types';
import { without } from '../../../base/lists';
import { result } from './scoring';
import { offer, type State } from './state';
import { hidesHands } from './view';

export const opening = ({ phase, round }: State): FarawayEvent[] =>
  phase === 'explore' ? [{ type: 'round', round }] : [];

function ofTurn(before: State, move: FarawayMove): FarawayEvent[] {
  const seat = before.order[before.done];
  if (move.type === 'keep') return [{ type: 'kept', seat, cards: hidesHands(before) ? [] : move.cards }];
  if (move.type === 'explore') return [{ type: 'chose', seat }];
  const events: FarawayEvent[] = [];
  if (move.sanctuary !== null)
    events.push({ type: 'sanctuary', seat, card: move.sanctuary, drawn: offer(before).length });
  if (move.region !== null) events.push({ type: 'took', seat, card: move.region });
  return events;
}

function ofPhaseEnd(before: State, move: FarawayMove, after: State): FarawayEvent[] {
  if (move.type === 'keep') return before.reshuffle ? [{ type: 'reshuffled' }] : [];
  if (move.type === 'explore') {
    return after.order.map((seat) => ({ type: 'played', seat, card: after.players[seat].regions[after.round - 1] }));
  }
  const outcome = result(after);
  if (outcome) return [{ type: 'won', seat: outcome.winner, fame: outcome.scores[outcome.winner] }];
  return without(before.centre, move.region).map((card) => ({ type: 'discarded', card }));
}

export const events = (before: State, move: FarawayMove, after: State): FarawayEvent[] =>
  after.phase === before.phase
    ? ofTurn(before, move)
    : [...ofTurn(before, move), ...ofPhaseEnd(before, move, after), ...opening(after)];
