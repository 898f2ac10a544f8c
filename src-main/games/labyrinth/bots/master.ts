import { isDeepStrictEqual } from 'node:util';
import type { Turn } from '@shared/bot-protocol';
import type { Seat } from '@shared/game';
import type { Labyrinth, LabyrinthMove } from '@shared/games/labyrinth/types';
import { HINTS, type Answer, type Bot, type BotOptions, type Candidate, type Thinking } from '../../../contract/bot';
import { pushAndWalk, readMove } from '../rules/play';
import { fromView } from '../rules/state';
import { Beliefs } from './beliefs';
import { Contender } from './contender';
import { loadProblem } from './guesses';
import { Maze } from './maze';
import { race } from './search';
import { Value } from './value';

/** Where the pushes that are left are as good as each other. */
const MOST_GUESSES = 8192;
/** Where a chance is settled to about a point. */
const GUESSES_TO_RATE = 1024;

function askedMove({ view, legal, analyse }: Turn<Labyrinth>): LabyrinthMove | null {
  if (!analyse?.move) return null;
  const move = readMove(analyse.move);
  pushAndWalk(fromView(view), move); // refuses an illegal move
  return legal.find((other) => isDeepStrictEqual(readMove(other), move)) ?? move;
}

/** Moves with the same chance keep the search's order. */
const likeliestFirst = (candidates: Candidate<Labyrinth>[]) => candidates.toSorted((a, b) => b.winChance - a.winChance);

export function masterBot(
  { random }: BotOptions,
  maze = new Maze(),
  value = Value.learnt(maze.folder),
  guesses = MOST_GUESSES,
): Bot<Labyrinth> {
  const memories = new Map<Seat, Beliefs>();

  /** It neither reads nor feeds the memories of play, so only this view counts. */
  async function analyse(turn: Turn<Labyrinth>, thinking: Thinking<Labyrinth>): Promise<Answer<Labyrinth>> {
    const move = askedMove(turn);
    const problem = loadProblem({ maze, value, random }, turn, new Beliefs(maze));
    const asked = move ? new Contender(problem, [move]) : undefined;
    const contenders = [...Contender.allOf(problem, turn.legal), ...(asked ? [asked] : [])];
    const suggest: typeof thinking.suggest = (candidates) => thinking.suggest(likeliestFirst(candidates));
    const rated = await race(contenders, { guesses: GUESSES_TO_RATE, places: HINTS, asked }, { ...thinking, suggest });
    suggest(rated);
    const [best] = likeliestFirst(rated);
    return { move: best.move, proven: best.proven === 'win' ? 'win' : undefined };
  }

  async function play(turn: Turn<Labyrinth>, thinking: Thinking<Labyrinth>): Promise<Answer<Labyrinth>> {
    const { view, seat, legal } = turn;
    const memory = memories.get(seat) ?? new Beliefs(maze);
    memories.set(seat, memory);
    const contenders = random.shuffled(Contender.allOf(loadProblem({ maze, value, random }, turn, memory), legal));
    const win = contenders.find(({ wins }) => wins);
    const candidates = await race(win ? [win] : contenders, { guesses, places: 1 }, thinking);
    thinking.suggest(candidates);
    memory.remember(view, seat, candidates[0].move);
    return { move: candidates[0].move };
  }

  return { think: (turn, thinking) => (turn.analyse ? analyse : play)(turn, thinking) };
}
