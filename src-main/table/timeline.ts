// The lines of a game for the window, without the secrets that still hold at their ends.
import type { Seat } from '@shared/game';
import type { Timeline, TimelineMove } from '@shared/study';
import type { Rules } from '../game/rules';
import { branchesOf, type Line, type Position, type Step } from './lines';
import type { LoadedGame } from './loaded-game';

/** Whether the mover holds a secret before and after the step that is one still, and not a lone person's own. */
function secrecyOf(rules: Rules, line: Line, people: Seat[], { seat, previous, after }: Step) {
  const isOpen = line.ending || rules.toMove(line.last.after) === null || (people.length === 1 && people[0] === seat);
  const secret = isOpen ? null : rules.secret(line.last.after, seat);
  const holds = (state: unknown) => secret !== null && rules.secret(state, seat) === secret;
  return { before: holds(previous.after), after: holds(after) };
}

/** Whether a better move, or the chance of this one, could betray a secret. */
export function wouldBetray({ history: { rules, line } }: LoadedGame, people: Seat[], step: Step): boolean {
  const { before, after } = secrecyOf(rules, line, people, step);
  return before || after;
}

export function timelineOf({ history, header }: LoadedGame, people: Seat[]): Timeline {
  const { rules, lines, line: visited, steps } = history;
  function shown(line: Line, step: Step): TimelineMove {
    const { before, after } = secrecyOf(rules, line, people, step);
    const isIdle = rules.idleMove(step.previous.after) !== null;
    return { seat: step.seat, move: after && !before ? null : step.move, isIdle };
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
