// What settles a dispute about a network game.
import { Type } from '@sinclair/typebox';
import { message, type Message } from '@shared/message';
import { shorten } from '@shared/names';
import { Fault } from '@shared/record';
import type { MatchReport } from '@shared/table';
import { attempt, Refusal } from '../base/refusal';
import { validate } from '../base/validate';
import { isPlayedOut, shortNames, type LoadedGame } from './loaded-game';

const Faults = Type.Array(Fault);

export function faultsOf({ header }: LoadedGame): Fault[] {
  const faults = attempt(() => validate(Faults, header.faults ?? []));
  return faults instanceof Refusal ? [] : faults.filter(({ seat }) => seat < header.seats.length);
}

export function faultText(game: LoadedGame, { at, seat, kind }: Fault): Message {
  const about = { name: shortNames(game)[seat], move: at + 1 };
  const ms = game.history.steps.at(at)?.ms;
  if (kind === 'illegal') return message('verdict.illegal', about);
  if (kind !== 'timeout') return message('verdict.other', { ...about, kind: shorten(kind) });
  return ms === undefined
    ? message('verdict.overdue', about)
    : message('verdict.late', { ...about, seconds: ms / 1000 });
}

export const slowestOf = ({ header, history }: LoadedGame): (number | null)[] =>
  header.seats.map((_, seat) =>
    history.steps.reduce<number | null>(
      (most, step) => (step.seat === seat && step.ms !== undefined ? Math.max(most ?? 0, step.ms) : most),
      null,
    ),
  );

export function matchReportOf(game: LoadedGame): MatchReport {
  const { rules, line } = game.history;
  return {
    faults: faultsOf(game).map((fault) => faultText(game, fault)),
    remarks: isPlayedOut(game) ? rules.report.remarks(line.last.after, shortNames(game)) : [],
    slowestMs: slowestOf(game),
  };
}

export function verdictsOn(game: LoadedGame): Message[] {
  const { faults, remarks } = matchReportOf(game);
  return [...faults, ...remarks];
}
