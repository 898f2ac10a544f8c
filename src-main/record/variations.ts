// Lines, to and from a record's moves.
import { message } from '@shared/message';
import type { Ending, GameRecord, RecordedMove, Variation } from '@shared/record';
import { Refusal, within } from '../base/refusal';
import { branchesOf, stepsTo, type Line, type Position, type Step } from '../match/lines';
import type { Match } from '../match/match';
import type { Tree } from '../match/tree';

export const recorded = (steps: readonly Step[]): RecordedMove[] =>
  steps.map(({ seat, move, ms }) => ({ seat, ...move, ...(ms !== undefined && { ms }) }));

/**
 * All lines but the one that the record has as `moves`. They spell out even the moves that they share with that one,
 * so they stay sound when a program that does not know them changes `moves`.
 */
export function variationsOf({ tree, played }: Match, written: Line): Variation[] {
  return branchesOf(tree.lines.filter((line) => line !== written)).map(({ line, parent, from, steps }) => ({
    ...(line === tree.main && { main: true }),
    ...(line === played && { played: true }),
    ...(parent !== undefined && { parent, from }),
    moves: recorded(steps),
    ...(line.ending && { ending: line.ending }),
  }));
}

/** A seat that the game does not have is nobody's. */
export const soundEnding = (ending: Ending | null | undefined, seats: number): Ending | null | undefined =>
  ending && (ending.seat ?? 0) >= seats ? { ...ending, seat: null } : ending;

const isDuration = (ms: unknown): ms is number => typeof ms === 'number' && ms >= 0 && ms <= Number.MAX_SAFE_INTEGER;

export const durationOf = (entry: RecordedMove): number | undefined =>
  'ms' in entry && isDuration(entry.ms) ? entry.ms : undefined;

/** Refuses a move that breaks a rule, and says which. */
export function replay(tree: Tree, start: Position, moves: RecordedMove[]): Position {
  const { rules } = tree;
  function follow(position: Position, entry: RecordedMove): Position {
    const toMove = rules.toMove(position.after);
    if (toMove !== null && entry.seat !== toMove) {
      throw new Refusal('record.wrongSeat', { due: toMove, seat: entry.seat });
    }
    return tree.stepFrom(position, rules.readMove(entry), { ms: durationOf(entry) });
  }
  return moves.reduce(
    (at, entry) => within(message('record.move', { n: at.depth + 1 }), () => follow(at, entry)),
    start,
  );
}

function forkOf(tree: Tree, earlier: Line[], { parent, from = 0 }: Variation): Position {
  if (from === 0) return tree.start;
  const last = earlier[parent ?? -1]?.last;
  if (last?.depth >= from) return stepsTo(last, ({ depth }) => depth < from)[0];
  throw new Refusal('record.noParent', { n: from });
}

/** Gives the variation that is marked as really played, if one is. */
export function addVariations(tree: Tree, variations: GameRecord['variations'] = []): Line | undefined {
  const lines: Line[] = [];
  for (const [i, variation] of variations.entries()) {
    const last = within(message('record.variation', { n: i + 1 }), () =>
      replay(tree, forkOf(tree, lines, variation), variation.moves),
    );
    lines.push(tree.addLine(last, soundEnding(variation.ending, tree.rules.seatCount(last.after))));
  }
  const main = lines[variations.findIndex(({ main }) => main)];
  if (main) tree.promote(main);
  return lines[variations.findIndex(({ played }) => played)];
}
