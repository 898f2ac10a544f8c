// The lines of a game for the window, without the secrets that still hold at their ends.
import { isDeepStrictEqual } from 'node:util';
import type { Seat } from '@shared/game';
import type { Timeline, TimelineMove } from '@shared/study';
import type { Rules } from '../game/rules';
import { branchesOf, type Line, type Position, type Step } from './lines';
import type { LoadedGame } from './loaded-game';

/** What a step could tell of a secret that is one still, and not a lone person's own. */
function secrecyOf(rules: Rules, line: Line, people: Seat[], { seat, previous, after, move }: Step) {
  const isOpen = line.ending || rules.toMove(line.last.after) === null || (people.length === 1 && people[0] === seat);
  const secret = isOpen ? null : rules.secret(line.last.after, seat);
  const holds = (state: unknown) => secret !== null && isDeepStrictEqual(rules.secret(state, seat), secret);
  const isBlind = rules.chosenSoFar(previous.after) !== null;
  return {
    isAdviceSecret: holds(previous.after) || holds(after) || (!isOpen && rules.hasLastingSecrets(after)),
    isMoveSecret:
      (isBlind && holds(after) && !holds(previous.after)) || (!isOpen && rules.hidesMove(previous.after, move)),
  };
}

/** Whether a better move, or the chance of this one, could betray a secret. */
export function wouldBetray({ history: { rules, line } }: LoadedGame, people: Seat[], step: Step): boolean {
  return secrecyOf(rules, line, people, step).isAdviceSecret;
}

export function timelineOf({ history, header }: LoadedGame, people: Seat[]): Timeline {
  const { rules, lines, line: visited, steps } = history;
  function shown(line: Line, step: Step): TimelineMove {
    const { isMoveSecret } = secrecyOf(rules, line, people, step);
    const isIdle = rules.idleMove(step.previous.after) !== null;
    return { seat: step.seat, move: isMoveSecret ? null : step.move, isIdle };
  }
  const listed = lines.length === 1 ? [{ line: visited, from: 0, steps }] : branchesOf(lines);
  const ways = new Map<Position, number>();
  for (const { previous } of listed.flatMap((branch) => branch.steps))
    ways.set(previous, (ways.get(previous) ?? 0) + 1);
  return {
    line: visited.id,
    moves: steps.map((step) => shown(visited, step)),
    forks: steps.flatMap(({ previous }, i) => ((ways.get(previous) ?? 0) > 1 ? [i] : [])),
    lines: listed.map(({ line, from, steps: [first] }) => ({
      id: line.id,
      from,
      length: line.last.depth,
      first: first ? shown(line, first) : null,
    })),
    canVary: header.mode !== 'network',
    canRetry: !rules.hasDialect(header.setup),
  };
}
