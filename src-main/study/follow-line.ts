// Plays a bot's line through the rules.
import type { LineMove } from '@shared/analysis';
import type { Rules } from '../contract/rules';

/**
 * The moves of `line` in the order in which the rules ask for them from `start`, and where they lead. A line begins with
 * the move that it is about, also where others choose blind before it. Refuses a move that breaks a rule.
 */
export function followLine(rules: Rules, start: unknown, line: LineMove[]): { moves: LineMove[]; end: unknown } {
  const [left, moves]: LineMove[][] = [[...line], []];
  let end = start;
  for (let next; (next = left.findIndex(({ seat }) => seat === rules.toMove(end))) >= 0;) {
    moves.push(...left.splice(next, 1));
    end = rules.play(end, rules.readMove(moves.at(-1)));
  }
  return { moves, end };
}
