// Rates moves for a hint or a review. It neither reads nor feeds the memories of play, so only this view counts.
import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Turn } from '@shared/bot-protocol';
import { samePlace } from '@shared/games/labyrinth/tiles';
import type { Labyrinth, LabyrinthMove } from '@shared/games/labyrinth/types';
import { bestOf } from '../../../base/lists';
import type { Random } from '../../../base/random';
import { answerBy, HINTS, type Answer, type Candidate, type Thinking } from '../../../contract/bot';
import { pushAndWalk, readMove } from '../rules/play';
import { fromView } from '../rules/state';
import { Beliefs } from './beliefs';
import { calibratedChance, calibratedLead } from './chances';
import { byPush, type Maze } from './maze';
import { rivalWins, valuesOf, WIN, type Situation } from './outlook';

/** The samples of each stage, and how many of the places to push go on to the next. */
const STAGES = [
  { samples: 4, places: Infinity },
  { samples: 24, places: 8 },
  { samples: 120, places: HINTS },
  { samples: 400, places: HINTS },
];

/** The value orders moves whose chances are the same, as in a game that is as good as over. */
type Rated = Candidate<Labyrinth> & { value: number };

function ratePush(situation: Situation, moves: LabyrinthMove[], samples: number): Rated[] {
  const values = valuesOf(situation, moves, samples);
  const threats = rivalWins(situation, moves[0]);
  const { view, seat } = situation;
  return values.map((value, i) => ({
    move: moves[i],
    value,
    lead: Math.round(100 * calibratedLead(value, threats, view, seat)) / 100 + 0,
    ...(value === WIN
      ? { winChance: 1, exact: true, proven: 'win' }
      : { winChance: calibratedChance(value, threats, view, seat), exact: false }),
  }));
}

const bestFirst = (a: Rated, b: Rated) => b.winChance - a.winChance || b.value - a.value;

/** One move for each place to push: another turn of the spare, or a step aside, is no other idea. */
const distinct = (ranking: Rated[]): Rated[] =>
  ranking.filter((one) => ranking.find(({ move }) => samePlace(move, one.move)) === one);

function withAsked({ view, legal, analyse }: Turn<Labyrinth>): { moves: LabyrinthMove[]; asked?: LabyrinthMove } {
  if (!analyse?.move) return { moves: legal };
  const move = readMove(analyse.move);
  pushAndWalk(fromView(view), move); // refuses an illegal move
  const listed = legal.find((other) => isDeepStrictEqual(readMove(other), move));
  return listed ? { moves: legal, asked: listed } : { moves: [...legal, move], asked: move };
}

export async function analyseTurn(
  maze: Maze,
  random: Random,
  turn: Turn<Labyrinth>,
  { deadline, signal, suggest }: Thinking<Labyrinth>,
): Promise<Answer<Labyrinth>> {
  const { view, seat } = turn;
  const until = answerBy(deadline);
  const { moves, asked } = withAsked(turn);
  const situation = { maze, view, seat, beliefs: new Beliefs(maze).update(view, seat) };
  maze.load(view);

  let pushes = byPush(moves);
  let shown: Rated[] = [];
  for (const { samples, places } of STAGES) {
    // The same dice for every push, so that their differences are not luck.
    const seed = random.below(2 ** 31);
    const rated: Rated[][] = [];
    for (const push of pushes) {
      if (shown.length > 0 && (signal.aborted || performance.now() > until)) break;
      maze.calls.seed(seed);
      rated.push(ratePush(situation, push, samples));
    }
    // Half a stage would compare moves on different dice.
    if (rated.length < pushes.length) break;

    const ideas = distinct(rated.map((push) => bestOf(push, ({ value }) => value)).sort(bestFirst));
    const played = rated.flat().filter(({ move }) => move === asked);
    shown = [...new Set([...ideas.slice(0, HINTS), ...played])].sort(bestFirst);
    suggest(shown.map(({ move, winChance, exact, proven, lead }) => ({ move, winChance, exact, proven, lead })));

    const kept = [...ideas.slice(0, places), ...played];
    if (places < Infinity) pushes = pushes.filter((push) => kept.some(({ move }) => push.includes(move)));
    await setImmediate(); // lets a `stop` in
  }
  return { move: shown[0].move, proven: shown[0].proven === 'win' ? 'win' : undefined };
}
