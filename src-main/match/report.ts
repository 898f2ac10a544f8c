// How a match went, in sentences: its outcome, and what settles a dispute about it.
import { message, type Message } from '@shared/message';
import { shorten } from '@shared/names';
import type { Cut } from '@shared/players';
import type { Fault } from '@shared/record';
import { cutBy } from '@shared/table';
import type { MatchReport } from '@shared/table';
import { stepsTo, type Line, type Step } from './lines';
import type { Match } from './match';

/** The line that was really played, or else the one on which play stands. */
export const realLine = ({ played, present }: Match): Line => played ?? present.line;

const realSteps = (match: Match): Step[] => stepsTo(realLine(match).last);

/** How one player has lost the game before its end, if one has. */
export function cutOf(match: Match): Cut | null {
  const { ending } = realLine(match);
  return ending ? cutBy(ending, match.isRemote) : null;
}

export function faultText(match: Match, { at, seat, kind, why }: Fault): Message {
  if (why) return message('within', { place: message('record.move', { n: at + 1 }), cause: why });
  const about = { name: match.names[seat], move: at + 1 };
  const ms = realSteps(match).at(at)?.ms;
  if (kind === 'illegal') return message('verdict.illegal', about);
  if (kind !== 'timeout') return message('verdict.other', { ...about, kind: shorten(kind) });
  return ms === undefined
    ? message('verdict.overdue', about)
    : message('verdict.late', { ...about, seconds: ms / 1000 });
}

export function slowestOf(match: Match): (number | null)[] {
  const slowest = match.seats.map((): number | null => null);
  for (const { seat, ms } of [...realSteps(match), ...match.faults])
    if (ms !== undefined) slowest[seat] = Math.max(slowest[seat] ?? 0, ms);
  return slowest;
}

export function matchReportOf(match: Match): MatchReport {
  const { rules, status, names } = match;
  return {
    cause: match.cause,
    faults: match.faults.map((fault) => faultText(match, fault)),
    remarks: status === 'running' ? [] : rules.report.remarks(realLine(match).last.after, names),
    slowestMs: slowestOf(match),
  };
}

/** A few words for a list: who won, why the game stopped, or how far it has come. */
export function standingOf(match: Match): Message {
  const { rules, names, status } = match;
  const { last, ending } = realLine(match);
  const winner = rules.result(last.after)?.winner;
  if (winner !== undefined) return message('standing.won', { name: names[winner] });
  if (status === 'left') return message('standing.left');
  if (!ending) return rules.report.progress(last.after);
  const name = names.at(ending.seat ?? Infinity);
  if (name !== undefined && ending.reason === 'timeout') return message('standing.lostOnTime', { name });
  if (name !== undefined && cutOf(match)) return message('standing.resigned', { name });
  const reason = message(`board.ending.${ending.reason}`);
  return name === undefined ? message('standing.stopped', { reason }) : message('standing.stoppedBy', { reason, name });
}
