// Lines, to and from a record's moves.
import { message } from '@shared/message';
import type { GameRecord, RecordedMove, Variation } from '@shared/record';
import { Refusal, within } from '../base/refusal';
import type { History } from './history';
import { branchesOf, stepsTo, type Line, type Position, type Step } from './lines';

export const recorded = (steps: readonly Step[]): RecordedMove[] =>
  steps.map(({ seat, move, ms }) => ({ seat, ...move, ...(ms !== undefined && { ms }) }));

/** None of them leans on `moves`, so they stay sound when a program that does not know them plays on. */
export function variationsOf({ lines, line: visited }: History): Variation[] {
  return branchesOf(lines.filter((line) => line !== visited)).map(({ line, parent, from, steps }) => ({
    ...(line === lines[0] && { main: true }),
    ...(parent !== undefined && { parent, from }),
    moves: recorded(steps),
    ...(line.ending && { ending: line.ending }),
  }));
}

/** Refuses a move that breaks a rule, and says which. */
export function replay(history: History, start: Position, moves: RecordedMove[]): Position {
  const { rules } = history;
  function follow(position: Position, entry: RecordedMove): Position {
    const toMove = rules.toMove(position.after);
    if (toMove !== null && entry.seat !== toMove) {
      throw new Refusal('record.wrongSeat', { due: toMove, seat: entry.seat });
    }
    const ms = 'ms' in entry && typeof entry.ms === 'number' ? entry.ms : undefined;
    return history.stepFrom(position, rules.readMove(entry), ms);
  }
  return moves.reduce(
    (at, entry) => within(message('record.move', { n: at.depth + 1 }), () => follow(at, entry)),
    start,
  );
}

function forkOf(history: History, earlier: Line[], { parent, from = 0 }: Variation): Position {
  if (from === 0) return history.positionAt(0);
  const last = earlier[parent ?? -1]?.last;
  if (last?.depth >= from) return stepsTo(last, ({ depth }) => depth < from)[0];
  throw new Refusal('record.noParent', { n: from });
}

export function addVariations(history: History, variations: GameRecord['variations'] = []): void {
  const lines: Line[] = [];
  for (const [i, variation] of variations.entries()) {
    const last = within(message('record.variation', { n: i + 1 }), () =>
      replay(history, forkOf(history, lines, variation), variation.moves),
    );
    lines.push(Object.assign(history.addLine(last), { ending: variation.ending }));
  }
  const main = lines[variations.findIndex(({ main }) => main)];
  if (main) history.promote(main);
}
