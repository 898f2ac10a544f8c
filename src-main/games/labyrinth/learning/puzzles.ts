// Puzzles from fresh boards. Each is proved by trying every push.
import { setImmediate } from 'node:timers/promises';
import { GOOD_ARROWS, ROUTE_TURNS } from '@shared/games/labyrinth/puzzles';
import { sameCell } from '@shared/games/labyrinth/tiles';
import type { Labyrinth, LabyrinthMove, LabyrinthSetup } from '@shared/games/labyrinth/types';
import type { RecordedMove } from '@shared/record';
import type { Random } from '../../../base/random';
import type { Puzzle, Puzzles, Theme } from '../../../contract/learning';
import { bitOfTarget, cellMask, maskOf, Maze, placeIndex, treasuresLeft } from '../bots/maze';
import { rules } from '../rules';
import { fromView, homeOf, targetsOf, type State } from '../rules/state';

/** So that the pawn is not always in its corner. */
const ROUTE_OPENING = 2;
/** A rival who has not found its treasure by then is dealt anew. */
const LONGEST_BLOCK_OPENING = 12;
const BOARDS_BETWEEN_RESTS = 5;

const arrowsOf = (moves: LabyrinthMove[]) => new Set(moves.map(placeIndex)).size;
const isWithin = (count: number, [least, most]: [number, number]) => count >= least && count <= most;

/** Tries fresh boards until `puzzleOf` finds one, and leaves room for the window's calls. */
async function firstPuzzle(signal: AbortSignal, puzzleOf: () => Puzzle<Labyrinth> | null): Promise<Puzzle<Labyrinth>> {
  for (let boards = 1; ; boards++) {
    const puzzle = puzzleOf();
    if (puzzle) return puzzle;
    if (boards % BOARDS_BETWEEN_RESTS === 0) await setImmediate();
    signal.throwIfAborted();
  }
}

/** A game from its deal, with the moves so far. */
class Opening {
  readonly moves: RecordedMove[] = [];
  state: State;

  constructor(readonly setup: LabyrinthSetup) {
    this.state = rules.start(setup, setup.pawns.length);
  }

  play(move: LabyrinthMove): void {
    this.moves.push({ seat: this.state.toMove ?? 0, ...move });
    this.state = rules.play(this.state, move);
  }
}

export function puzzlesOn(maze: Maze): Puzzles<Labyrinth, State> {
  /** The fewest turns in which a seat reaches a target if nobody else pushes, or null if over `most`. */
  function turnsTo(state: State, seat: number, most: number, target = targetsOf(state, seat)[0]): number | null {
    const { at, pawn } = state.players[seat];
    maze.load(state);
    return maze.shortestRoute(cellMask(at), maskOf(bitOfTarget(state, target, homeOf(pawn))), most);
  }

  function keepsRoute(state: State, move: LabyrinthMove, turns: number): boolean {
    const after = rules.play(state, move);
    return after.winner !== null || turnsTo(after, 0, turns - 1) !== null;
  }

  const blocks = (state: State, move: LabyrinthMove) => turnsTo(rules.play(state, move), 1, 1) === null;

  function routeOn(random: Random, turns: number, arrows: [number, number]): Puzzle<Labyrinth> | null {
    const dealt = rules.deal(1, { cards: 1, variants: ['noWayHome', 'openTargets'] }, random);
    const opening = new Opening(dealt);
    while (opening.moves.length < ROUTE_OPENING && opening.state.winner === null)
      opening.play(random.pick(rules.legal(opening.state)));
    const { state, moves } = opening;
    const far = random.shuffled(treasuresLeft(state)).find((treasure) => turnsTo(state, 0, turns, treasure) === turns);
    if (state.winner !== null || far === undefined) return null;
    // The same moves again, for the card of that treasure, which they may have found on the way.
    const again = new Opening({ ...dealt, stacks: [[far]] });
    for (const move of moves) if (again.state.winner === null) again.play(rules.readMove(move));
    if (again.state.winner !== null) return null;
    const good = rules.legal(again.state).filter((move) => keepsRoute(again.state, move, turns));
    return isWithin(arrowsOf(good), arrows)
      ? { setup: again.setup, players: 1, opening: moves, seat: 0, goal: turns }
      : null;
  }

  function blockOn(random: Random, arrows: [number, number]): Puzzle<Labyrinth> | null {
    const opening = new Opening(rules.deal(2, { cards: 1, variants: ['openTargets'] }, random));
    while (opening.moves.length < LONGEST_BLOCK_OPENING) {
      const { state, setup, moves } = opening;
      const legal = random.shuffled(rules.legal(state));
      const seat = state.toMove ?? 0;
      if (seat === 0 && state.players[1].stack.length === 0) {
        const pushes = [...new Map(legal.map((move) => [`${placeIndex(move)} ${move.open}`, move])).values()];
        const isPuzzle = isWithin(arrowsOf(pushes.filter((move) => blocks(state, move))), arrows);
        return isPuzzle ? { setup, players: 2, opening: moves, seat } : null;
      }
      // Only the rival finds its treasure.
      const finds = (move: LabyrinthMove) => rules.play(state, move).players[seat].stack.length === 0;
      const isWanted = seat === 1 && turnsTo(state, seat, 1) !== null;
      opening.play(legal.find((move) => finds(move) === isWanted) ?? legal[0]);
    }
    return null;
  }

  const route: Theme<Labyrinth, State> = {
    make: (_, level, random, signal) =>
      firstPuzzle(signal, () => routeOn(random, ROUTE_TURNS[level], GOOD_ARROWS.route[level])),
    isStart: (state, level) =>
      state.players.length === 1 && turnsTo(state, 0, ROUTE_TURNS[level]) === ROUTE_TURNS[level],
    length: (level) => ROUTE_TURNS[level],
    holding: async ({ state, movesLeft }, move) =>
      (move ? [move] : rules.legal(state)).find((one) => keepsRoute(state, one, movesLeft)) ?? null,
    defend: async () => null,
    defender: 'casual',
  };

  const block: Theme<Labyrinth, State> = {
    make: (_, level, random, signal) => firstPuzzle(signal, () => blockOn(random, GOOD_ARROWS.block[level])),
    isStart: ({ players, toMove }) => players.length === 2 && toMove === 0 && players[1].stack.length === 0,
    length: () => 2,
    holding: async ({ state }, move) => (move ? [move] : rules.legal(state)).find((one) => blocks(state, one)) ?? null,
    defend: async (_, view) => rules.legal(fromView(view)).find(({ to }) => sameCell(to, view.players[1].home)) ?? null,
    defender: 'casual',
  };

  return { route, block };
}

let puzzles: Puzzles<Labyrinth, State> | undefined;
export const loadPuzzles = (): Puzzles<Labyrinth, State> => (puzzles ??= puzzlesOn(new Maze()));
