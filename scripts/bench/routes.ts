// The shortest route to a Labyrinth treasure on random boards, by the number of turns that it takes.
import { join } from 'node:path';
import { freshRandom } from '../../src-main/base/entropy';
import { bitOfTarget, cellMask, maskOf, Maze, treasuresLeft } from '../../src-main/games/labyrinth/bots/maze';
import { rules as labyrinth } from '../../src-main/games/labyrinth/rules';
import { ROOT } from '../drive/places';
import { median } from './statistics';

const BOARDS = 20_000;
const REPEATS = 20;

export function routes(): void {
  const maze = new Maze(join(ROOT, 'out/main'));
  const random = freshRandom();
  const times: Record<number, number[]> = { 2: [], 3: [] };
  for (let board = 0; board < BOARDS; board++) {
    const view = labyrinth.view(labyrinth.start(labyrinth.deal(2, labyrinth.defaultOptions, random), 2), null);
    const { at, home } = view.players[0];
    const [pawn, target] = [cellMask(at), maskOf(bitOfTarget(view, random.pick(treasuresLeft(view)), home))];
    maze.load(view);
    const turns = maze.shortestRoute(pawn, target, 3) ?? 0;
    const began = performance.now();
    for (let i = 0; i < REPEATS; i++) maze.shortestRoute(pawn, target, turns);
    times[turns]?.push((performance.now() - began) / REPEATS);
  }
  for (const [turns, all] of Object.entries(times)) {
    console.log(`  ${turns} turns away: median ${median(all).toFixed(4)} ms (${all.length} boards)`);
  }
}
