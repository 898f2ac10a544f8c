// Races its pushes against each other in ever more guesses at the others' turns, for as long as it has time.
import { setImmediate } from 'node:timers/promises';
import type { Seat } from '@shared/game';
import type { Labyrinth } from '@shared/games/labyrinth/types';
import { answerBy, HINTS, type Bot, type BotOptions, type Thinking } from '../../../contract/bot';
import { analyseTurn } from './analysis';
import { Beliefs } from './beliefs';
import { goalsBeforeLast, goalsOf } from './goals';
import { bitOfTarget, byPush, Maze } from './maze';
import { Contender, loadRace } from './race';

const FIRST_GUESSES = 4;
/** Where the pushes that are left are as good as each other. */
const MOST_GUESSES = 8192;
/** For one push between two looks at the clock. */
const MOST_IN_A_STEP = 64;
/** A push drops out once its chance is this far behind, as a share of the doubt that one guess leaves. */
const DOUBT = 0.6;
const REST_MS = 50;

/** The best first. All that are left have met the same guesses, so that their differences are not luck. */
async function race(contenders: Contender[], dice: number, { deadline, signal, suggest }: Thinking<Labyrinth>) {
  const until = answerBy(deadline);
  let [field, restedAt] = [contenders, -Infinity];
  let standing = field.map(({ move, chance }) => ({ move, winChance: chance, exact: false }));
  for (let guesses = FIRST_GUESSES; guesses <= MOST_GUESSES; guesses += Math.min(MOST_IN_A_STEP, guesses >> 1)) {
    for (const contender of field) {
      if (guesses > FIRST_GUESSES && (signal.aborted || performance.now() > until)) return standing;
      contender.tryUpTo(guesses, dice);
    }
    field.sort((a, b) => b.chance - a.chance);
    standing = field.slice(0, HINTS).map(({ move, chance }) => ({ move, winChance: chance, exact: false }));
    const best = field[0].chance;
    const margin = (DOUBT * Math.max(0.02, Math.min(best, 1 - best))) / Math.sqrt(guesses);
    field = field.filter(({ chance }) => chance >= best - margin);
    if (field.length === 1) break;
    if (performance.now() < restedAt + REST_MS) continue;
    suggest(standing);
    await setImmediate(); // lets a `stop` in
    restedAt = performance.now();
  }
  return standing;
}

export function masterBot({ random }: BotOptions, maze = new Maze()): Bot<Labyrinth> {
  const memories = new Map<Seat, Beliefs>();
  return {
    async think(turn, thinking) {
      if (turn.analyse) return analyseTurn(maze, random, turn, thinking);
      const { view, seat, legal } = turn;
      const memory = memories.get(seat) ?? new Beliefs(maze);
      memories.set(seat, memory);
      loadRace(maze, view, seat, memory, random);

      const targets = goalsOf(view).map((goal) => bitOfTarget(view, goal, view.players[seat].home));
      const contenders = random.shuffled(byPush(legal)).map((moves) => new Contender(maze, targets, moves));
      const win = goalsBeforeLast(view, seat) === 0 && contenders.find(({ finds }) => finds);
      const standing = win
        ? [{ move: win.move, winChance: 1, exact: true }]
        : await race(contenders, random.below(2 ** 30), thinking);
      thinking.suggest(standing);
      memory.remember(view, seat, standing[0].move);
      return { move: standing[0].move };
    },
  };
}
