import type { AnyMove } from '@shared/game';
import { AUTO, type DialectChoices } from '@shared/network';
import { attempt, Refusal } from '../../base/refusal';
import type { Assumptions, Codec, Reading } from '../../contract/codec';
import { moduleOf } from '../../games/lookup';
import type { Match } from '../../match/match';

/** The first change of explicit choices under which all of the others' moves, and this last one, are legal. */
export function dialectAdvice(
  { rules, seats, present }: Match,
  { codec, setup }: { codec: Codec; setup: object },
  assumptions: Assumptions,
  last: AnyMove,
): DialectChoices {
  const { choices, own } = assumptions;
  let changes: DialectChoices[] = [{}];
  for (const { name, choices: values } of moduleOf(rules.id).dialect) {
    const others = values.filter((value) => ![value, AUTO].includes(choices[name]));
    changes = [...changes, ...others.flatMap((value) => changes.map((change) => ({ ...change, [name]: value })))];
  }
  function fits(reading: Reading): boolean {
    let state = rules.start(reading.setup, seats.length);
    const plays = (move: AnyMove) => !(attempt(() => (state = rules.play(state, move))) instanceof Refusal);
    // A move of ours need not fit there, and then any other stands in for it.
    const standsIn = () => rules.legal(state).some(plays);
    return present.steps.every(({ seat, move }) => plays(move) || (seat === own && standsIn())) && plays(last);
  }
  const readingsAfter = (change: DialectChoices) =>
    codec.peers?.readings(setup, { ...assumptions, choices: { ...choices, ...change } }) ?? [];
  return changes.slice(1).find((change) => readingsAfter(change).some(fits)) ?? {};
}
