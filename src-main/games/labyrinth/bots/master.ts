// Looks two of its own turns ahead with the others' pushes between them, and hinders whoever is closest to winning.
import { setImmediate } from 'node:timers/promises';
import type { Seat } from '@shared/game';
import type { Labyrinth, LabyrinthMove, LabyrinthView } from '@shared/games/labyrinth/types';
import { sum } from '../../../base/lists';
import { answerBy, type Bot, type BotOptions, type Candidate } from '../../../game/bot';
import { analyseTurn } from './analysis';
import { Beliefs } from './beliefs';
import { standingsOf } from './goals';
import { byPush, Maze } from './maze';
import { valuesOf } from './outlook';

/** Each stage takes more samples of fewer pushes. */
const STAGES = [
  { pushes: 48, samples: 4 },
  { pushes: 48, samples: 24 },
  { pushes: 10, samples: 120 },
  { pushes: 4, samples: 400 },
];
/** Breaks ties, so that two bots do not repeat one position for ever. */
const JITTER = 0.01;
/** Working out the others' moves cannot be cut short. */
const LEAST_TO_INFER_MS = 60;
const SUGGESTIONS = 5;

/** A rough chance from the cards left, since a value counts in treasures. */
function chanceOf(value: number, view: LabyrinthView, seat: Seat): number {
  const spread = Math.sqrt(1 + Math.min(...standingsOf(view)));
  const odds = standingsOf(view).map((remaining, other) =>
    Math.exp((1.5 * ((other === seat ? Math.min(value, 20) : 0) - remaining)) / spread),
  );
  return odds[seat] / sum(odds);
}

export function masterBot({ random }: BotOptions, maze = new Maze()): Bot<Labyrinth> {
  const memories = new Map<Seat, Beliefs>();
  return {
    async think(turn, thinking) {
      if (turn.analyse) return analyseTurn(maze, random, turn, thinking);
      const { view, seat, legal } = turn;
      const { deadline, signal, suggest } = thinking;
      const until = answerBy(deadline);
      const memory = (until - performance.now() >= LEAST_TO_INFER_MS && memories.get(seat)) || new Beliefs(maze);
      memories.set(seat, memory);
      const situation = { maze, view, seat, beliefs: memory.update(view, seat) };
      maze.load(view);

      const options = random.shuffled(byPush(legal)).map((moves) => ({ moves, best: moves[0], value: -Infinity }));
      const weigh = (option: { moves: LabyrinthMove[]; best: LabyrinthMove; value: number }, samples: number) => {
        const values = valuesOf(situation, option.moves, samples).map((value) => value + JITTER * random.fraction());
        option.value = Math.max(...values);
        option.best = option.moves[values.indexOf(option.value)];
      };
      for (const [stage, { pushes, samples }] of STAGES.entries()) {
        // The same dice for every push, so that their differences are not luck.
        const seed = random.below(2 ** 31);
        for (const option of options.slice(0, pushes)) {
          if (stage > 0 && (signal.aborted || performance.now() > until)) break;
          maze.calls.seed(seed);
          weigh(option, samples);
        }
        options.sort((a, b) => b.value - a.value);
        suggest(
          options.slice(0, SUGGESTIONS).map(({ best, value }): Candidate<Labyrinth> => ({
            move: best,
            winChance: chanceOf(value, view, seat),
            exact: false,
          })),
        );
        await setImmediate(); // lets a `stop` in
      }
      memory.remember(view, seat, options[0].best);
      return { move: options[0].best };
    },
  };
}
