import type { AnyMove, Seat } from '@shared/game';
import type { Localized } from '@shared/language';
import { Refusal } from '../../base/refusal';
import type { History } from '../../table/history';
import { startGame, type LoadedGame } from '../../table/loaded-game';
import type { MoveExchangeOptions } from './move-exchange';

function tryToPlay(history: History, move: AnyMove): boolean {
  try {
    history.play(move);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** The advice of the first other dialect in which all of the others' moves, and this last one, are legal. */
export function dialectAdvice(
  { header, history: played }: LoadedGame,
  { codec, setup, plan }: MoveExchangeOptions,
  own: Seat,
  last: AnyMove,
): Localized | undefined {
  const { peers } = codec;
  return peers?.alternatives(plan.dialect).find(({ dialect }) => {
    const { history } = startGame(header.game, header.seats, peers.withDialect(setup, dialect));
    // A move of ours need not fit there, and then any other stands in for it.
    const replays = ({ seat, move }: History['steps'][number]) =>
      tryToPlay(history, move) ||
      (seat === own && history.rules.legal(history.state).some((other) => tryToPlay(history, other)));
    return played.steps.every(replays) && tryToPlay(history, last);
  })?.advice;
}
