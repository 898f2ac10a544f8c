import type { AnyMove, Seat } from '@shared/game';
import type { DialectChoices } from '@shared/network';
import type { History } from '../../table/history';
import { attempt, Refusal } from '../../base/refusal';
import type { Codec } from '../../game/codec';
import type { Step } from '../../table/lines';
import { startGame, type LoadedGame } from '../../table/loaded-game';

const tryToPlay = (history: History, move: AnyMove): boolean => !(attempt(() => history.play(move)) instanceof Refusal);

/** The first change of dialect under which all of the others' moves, and this last one, are legal. */
export function dialectAdvice(
  { header, history: played }: LoadedGame,
  { peers }: Codec,
  assumed: DialectChoices,
  own: Seat,
  last: AnyMove,
): DialectChoices | undefined {
  return peers?.alternatives(assumed).find((change) => {
    const { history } = startGame(
      header.game,
      header.seats,
      peers.withDialect(header.setup, { ...assumed, ...change }),
    );
    // A move of ours need not fit there, and then any other stands in for it.
    const replays = ({ seat, move }: Step) =>
      tryToPlay(history, move) ||
      (seat === own && history.rules.legal(history.state).some((other) => tryToPlay(history, other)));
    return played.steps.every(replays) && tryToPlay(history, last);
  });
}
