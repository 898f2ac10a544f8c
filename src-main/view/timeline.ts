// The lines of a match as one viewer gets them.
import type { Timeline, TimelineMove } from '@shared/study';
import type { Cursor } from '../match/cursor';
import { branchesOf, type Line, type Position, type Step } from '../match/lines';
import type { Match } from '../match/match';
import type { Secrets } from './secrets';

export function timelineOf(match: Match, { line: visited, steps }: Cursor, secrets: Secrets): Timeline {
  const { rules, tree, played, present } = match;
  const shown = (line: Line, step: Step): TimelineMove => ({
    seat: step.seat,
    move: secrets.hidesMove(line, step) ? null : step.move,
    isIdle: rules.idleMove(step.previous.after) !== null,
  });
  const listed = tree.lines.length === 1 ? [{ line: visited, from: 0, steps }] : branchesOf(tree.lines);
  const ways = new Map<Position, number>();
  for (const { previous } of listed.flatMap((branch) => branch.steps))
    ways.set(previous, (ways.get(previous) ?? 0) + 1);
  const latest = played ?? present.line;
  return {
    line: visited.id,
    moves: steps.map((step) => shown(visited, step)),
    forks: steps.flatMap(({ previous }, i) => ((ways.get(previous) ?? 0) > 1 ? [i] : [])),
    lines: listed.map(({ line, from, steps: [first] }) => ({
      id: line.id,
      from,
      length: line.last.depth,
      first: first ? shown(line, first) : null,
      isPlayed: line === played,
    })),
    latest: { line: latest.id, cursor: latest.last.depth },
    awaitsMain: tree.hasEnd(visited) && !tree.hasEnd(tree.main),
    canVary: !match.isRemote,
    canRetry: !match.seen && !rules.hasDialect(match.setup),
  };
}
