// One game can be in several files: a save of the user's, two windows that both played on, a return to a network game.
import { isDeepStrictEqual } from 'node:util';
import type { Copy } from '@shared/table';
import { hashOf } from '../base/hash';
import { attempt, Refusal } from '../base/refusal';
import { branchesOf, isStep, stepsTo, type Line, type Position, type Step } from './lines';
import type { Match } from './match';

const movesName = ({ last }: Line): string => hashOf(stepsTo(last).map(({ move }) => move));

export function copyOf(match: Match): Copy {
  const { id, rules, setup, seats, isRemote, played, present, commitment, seen } = match;
  const line = played ?? present.line;
  const { last } = line;
  // An edited file keeps its id, but is another game. A player may come back to a network game with another bot.
  const players = seats.map(({ name, bot }) => [name, isRemote ? null : bot]);
  return {
    of: hashOf([id, commitment ?? rules.pack(setup), players]),
    result: isRemote && rules.result(last.after) ? movesName(line) : null,
    reach: isRemote ? 2 * last.depth + Number(!seen) : 0,
    endedAt: played && (match.endedAt ?? match.startedAt),
    isLocal: match.localSeats.length > 0,
  };
}

/**
 * Sorts the copies into games, each with its leading copy first: the one that followed a network game furthest, or else
 * the first to end, or else the earliest in `items`. Network games with different results are never one game.
 */
export function byGame<Item>(items: Item[], copyIn: (item: Item) => Copy): Item[][] {
  const endOf = ({ endedAt }: Copy) => endedAt ?? Number.MAX_SAFE_INTEGER;
  const lead = (a: Copy, b: Copy) => b.reach - a.reach || endOf(a) - endOf(b) || Number(b.isLocal) - Number(a.isLocal);
  const games = new Map<string, Item[][]>();
  for (const item of items.toSorted((a, b) => lead(copyIn(a), copyIn(b)))) {
    const { of, result } = copyIn(item);
    const namesakes = games.get(of) ?? [];
    const game = namesakes.find(([first]) => result === null || result === copyIn(first).result);
    if (game) game.push(item);
    else games.set(of, [...namesakes, [item]]);
  }
  return [...games.values()].flat();
}

const endsSealed = ({ last }: Line): boolean => isStep(last) && last.isSealed;

function addLines(match: Match, copy: Match): Map<Line, Line> {
  const { tree, present } = match;
  /** For each of our positions: a line that passes through it, and the steps from it, the sealed ones too. */
  const known = new Map<Position, { line: Line; ways: Step[] }>([[tree.start, { line: tree.main, ways: [] }]]);
  for (const { line, steps } of branchesOf(tree.lines)) {
    for (const step of steps) known.set(step, { line, ways: [] }).get(step.previous)?.ways.push(step);
  }

  // Each of our steps stands for one of theirs at most, or the lines would tell that two face-down choices are equal.
  function counterpart(from: Position, { move, ms, isSealed }: Step): Step {
    const ways = known.get(from)?.ways ?? [];
    const equal = ways.filter((way) => isDeepStrictEqual(way.move, move));
    const way = equal.find((one) => one.isSealed === isSealed) ?? equal.at(0);
    return way ? ways.splice(ways.indexOf(way), 1)[0] : tree.stepFrom(from, move, { ms });
  }

  function lineTo(last: Position, { ending }: Line): Line {
    const added = stepsTo(last, (position) => known.has(position));
    const fork = added.at(0)?.previous ?? last;
    const { line } = known.get(fork) as { line: Line };
    // Where a local game was stopped is a line of its own. A network copy stops wherever its program did.
    if (added.length === 0 && (!ending || match.isRemote)) return line;
    if (added.length === 0)
      return tree.lines.find((one) => one.last === last && one.ending) ?? tree.addLine(last, ending);
    const goesOn = line.last === fork && !tree.hasEnd(line);
    const isPresent = goesOn && present.line === line && !present.canRedo;
    const reached = goesOn ? Object.assign(line, { last, ending }) : tree.addLine(last, ending);
    if (isPresent) present.seek(Infinity);
    for (const step of added) known.set(step, { line: reached, ways: [] });
    return reached;
  }

  // Reading a record can part sealed steps that were shared, so lines that end on one are first compared as a whole.
  const sealed = tree.lines.filter(endsSealed).map((line) => ({ line, name: movesName(line) }));
  function twinOf(theirs: Line): Line | null {
    const name = endsSealed(theirs) && movesName(theirs);
    const index = sealed.findIndex((one) => one.name === name && (one.line.ending || !theirs.ending));
    return index < 0 ? null : sealed.splice(index, 1)[0].line;
  }

  const ours = new Map<Position, Position>([[copy.tree.start, tree.start]]);
  const places = new Map<Line, Line>();
  for (const { line, steps } of branchesOf(copy.tree.lines)) {
    for (const step of steps) ours.set(step, counterpart(ours.get(step.previous) as Position, step));
    places.set(line, twinOf(line) ?? lineTo(ours.get(line.last) as Position, line));
  }
  return places;
}

/** What was only seen has no line to add. It may go where it has no verdict of its own, and the other copy knows no less. */
function placesOfSeen({ seen, tree }: Match, copy: Match): Map<Line, Line> | null {
  const knowsNoLess = copy.seen && (!seen || seen.seat === copy.seen.seat);
  return knowsNoLess && !copy.isOver ? new Map([[copy.tree.main, tree.main]]) : null;
}

/**
 * Adds all that another copy knows to the leading one. Gives the line that each of the copy's now is, or null if its
 * moves do not fit.
 */
export function absorb(match: Match, copy: Match): Map<Line, Line> | null {
  const known = match.tree.lines.length;
  const places = match.seen || copy.seen ? placesOfSeen(match, copy) : attempt(() => addLines(match, copy));
  if (!places || places instanceof Refusal) return null;
  if (match.tree.lines.length > known) match.note('undo');
  for (const help of copy.helps) match.note(help);
  match.startedAt = Math.min(match.startedAt, copy.startedAt);
  match.localSeats = match.people.filter((seat) => [match, copy].some(({ localSeats }) => localSeats.includes(seat)));
  if (copy.disclosures.length > match.disclosures.length) match.disclosures = copy.disclosures;
  match.learning ??= copy.learning;
  match.otherKeys = { ...copy.otherKeys, ...match.otherKeys };
  if (copy.review && copy.review.method >= (match.review?.method ?? 0)) {
    const own = copy.review.method === match.review?.method ? match.review.moves : {};
    match.review = { method: copy.review.method, moves: { ...copy.review.moves, ...own } };
  }
  return places;
}
