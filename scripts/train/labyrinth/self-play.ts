// Games between the bots, on the real engine.
import { join } from 'node:path';
import type { Labyrinth, LabyrinthMove } from '@shared/games/labyrinth/types';
import { range } from '../../../src-main/base/lists';
import type { Random } from '../../../src-main/base/random';
import type { Bot } from '../../../src-main/contract/bot';
import { Maze } from '../../../src-main/games/labyrinth/bots/maze';
import { rules } from '../../../src-main/games/labyrinth/rules';
import type { State } from '../../../src-main/games/labyrinth/rules/state';
import { ROOT } from '../../drive/places';

/** Players who block each other could go on for ever. */
const MOST_MOVES = 300;
/** How often a game has each variant. */
const VARIED = { boxed: 0.5, anyOrder: 0.25, noWayHome: 0.25, openTargets: 0.25 };

let built: Maze | undefined;
/** All bots of a process share it, since they take turns. */
export const builtMaze = (): Maze => (built ??= new Maze(join(ROOT, 'out/main')));

/** A third of the games are shorter than the usual. */
export function dealAnyKind(random: Random): State {
  const players = random.pick(range(rules.players.max - rules.players.min + 1, rules.players.min));
  const variants = Object.entries(VARIED).flatMap(([variant, share]) => (random.fraction() < share ? [variant] : []));
  const cards = random.below(3) === 0 ? 1 + random.below(6) : null;
  return rules.start(rules.deal(players, { cards, variants }, random), players);
}

export async function moveOf(bot: Bot<Labyrinth>, state: State, seat: number): Promise<LabyrinthMove> {
  const turn = { game: rules.id, seat, view: rules.view(state, seat), legal: rules.legal(state) };
  return (await bot.think(turn, { deadline: Infinity, signal: new AbortController().signal, suggest() {} })).move;
}

export interface Step {
  seat: number;
  before: State;
  move: LabyrinthMove;
  after: State;
}

/** With a bot for each seat. The last step has no winner if the game was broken off. */
export async function playOut(start: State, bots: Bot<Labyrinth>[]): Promise<Step[]> {
  const steps: Step[] = [];
  for (let before = start; before.toMove !== null && steps.length < MOST_MOVES;) {
    const seat = before.toMove;
    const move = await moveOf(bots[seat], before, seat);
    const after = rules.play(before, move);
    steps.push({ seat, before, move, after });
    before = after;
  }
  return steps;
}
