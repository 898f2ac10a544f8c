// Judges by the lists of legal moves alone, and so shares no code with the loader or with the check of one move.
import type { AnyMove, Seat } from '@shared/game';
import type { GameRecord } from '@shared/record';
import { rulesOf } from '../../../src-main/games/lookup';

const spelling = (key: string, value: unknown) =>
  JSON.stringify(key === 'cards' && Array.isArray(value) ? value.map((card) => JSON.stringify(card)).sort() : value);

/** Whether `given` says all that the legal move does. */
export const names = (given: unknown, legal: AnyMove): boolean =>
  Object.entries(legal).every(
    ([key, value]) => spelling(key, (given as Record<string, unknown> | null)?.[key]) === spelling(key, value),
  );

/** What `replay --json` must print for a record that it accepts. Throws if it should not have. */
export function rightReplay({ game, seats, setup, moves, cursor }: GameRecord, seat: Seat | null = null): string {
  const rules = rulesOf(game);
  const states = [rules.start(setup, seats.length)];
  for (const [i, given] of moves.entries()) {
    const isLegal = rules.toMove(states[i]) === given.seat && rules.legal(states[i]).some((move) => names(given, move));
    if (!isLegal) throw new Error(`Move ${i + 1} is not legal.`);
    states.push(rules.play(states[i], given));
  }
  return JSON.stringify({ view: rules.view(states[cursor], seat), result: rules.result(states[cursor]) });
}
