import type { AnyMove } from '@shared/game';
import { AUTO, type DialectChoices } from '@shared/network';
import { attempt, Refusal } from '../../base/refusal';
import type { Assumptions, Codec, Reading } from '../../game/codec';
import { moduleOf } from '../../games/lookup';
import { startGame, type LoadedGame } from '../../table/loaded-game';

/** The first change of explicit choices under which all of the others' moves, and this last one, are legal. */
export function dialectAdvice(
  { header, history: played }: LoadedGame,
  { codec, setup }: { codec: Codec; setup: object },
  assumptions: Assumptions,
  last: AnyMove,
): DialectChoices {
  const { choices, own } = assumptions;
  let changes: DialectChoices[] = [{}];
  for (const { name, choices: values } of moduleOf(header.game).dialect) {
    const others = values.filter((value) => ![value, AUTO].includes(choices[name]));
    changes = [...changes, ...others.flatMap((value) => changes.map((change) => ({ ...change, [name]: value })))];
  }
  function fits(reading: Reading): boolean {
    const { history } = startGame(header.game, header.seats, reading.setup);
    const plays = (move: AnyMove) => !(attempt(() => history.play(move)) instanceof Refusal);
    // A move of ours need not fit there, and then any other stands in for it.
    const standsIn = () => history.rules.legal(history.state).some(plays);
    return played.steps.every(({ seat, move }) => plays(move) || (seat === own && standsIn())) && plays(last);
  }
  const readingsAfter = (change: DialectChoices) =>
    codec.peers?.readings(setup, { ...assumptions, choices: { ...choices, ...change } }) ?? [];
  return changes.slice(1).find((change) => readingsAfter(change).some(fits)) ?? {};
}
