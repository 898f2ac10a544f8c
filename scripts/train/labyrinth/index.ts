// The Labyrinth's value: src-main/games/labyrinth/bots/value.ts.
import { range, sum } from '../../../src-main/base/lists';
import { Random } from '../../../src-main/base/random';
import type { BotOptions } from '../../../src-main/contract/bot';
import { casualBot } from '../../../src-main/games/labyrinth/bots/casual';
import { FORMULA_SIZE, WEIGHT_COUNT } from '../../../src-main/games/labyrinth/bots/inputs';
import { expertBot, noviceBot, regularBot } from '../../../src-main/games/labyrinth/bots/levels';
import { masterBot } from '../../../src-main/games/labyrinth/bots/master';
import type { Maze } from '../../../src-main/games/labyrinth/bots/maze';
import { Value } from '../../../src-main/games/labyrinth/bots/value';
import type { Contest, Pupil, Subject } from '../subject';
import { Learner } from './learner';
import { lessonsOf, type Lesson, type Target } from './lessons';
import { builtMaze, dealAnyKind, playOut } from './self-play';

const LEARNING_RATE = 0.02;
const LESSONS_IN_A_BATCH = 32;
const HURRIED_GUESSES = 20;

const hurriedMaster = (options: BotOptions, maze: Maze, value: Value) =>
  masterBot(options, maze, value, HURRIED_GUESSES);

/** A table has one of these in all seats. People's games are judged too, and many people block nobody. */
const PLAYERS = [hurriedMaster, expertBot, regularBot, casualBot, casualBot, casualBot, noviceBot];

/** Each formula starts as its first input, so that the first games are played with some sense. */
const firstWeights = () => Float32Array.from(range(WEIGHT_COUNT), (i) => Number(i % FORMULA_SIZE < 2));

/** The luck of a few games outweighs what is learnt. So the error counts as a share of that of the first weights, on the same games. */
function errorShare(value: Value, lessons: Lesson[]): number {
  const first = new Value(firstWeights());
  const squares = (one: Value, targets: Target[]) =>
    sum(targets.map(({ inputs, target }) => (one.weigh(inputs) - target) ** 2));
  const kinds = [lessons.map(({ lead }) => lead), lessons.flatMap(({ finds }) => finds)];
  return sum(kinds.map((targets) => squares(value, targets) / squares(first, targets))) / kinds.length;
}

async function compete({ challenger, champion, seed, deals }: Contest): Promise<number> {
  let wins = 0;
  for (const deal of range(deals, seed)) {
    const start = dealAnyKind(new Random(deal));
    for (const side of range(2)) {
      const isChallenger = (seat: number) => seat % 2 === side;
      const options = { random: new Random(deal), threads: 1 };
      const bots = start.players.map((_, seat) =>
        hurriedMaster(options, builtMaze(), Value.of(isChallenger(seat) ? challenger : champion)),
      );
      const winner = (await playOut(start, bots)).at(-1)?.after.winner ?? null;
      wins += winner === null ? 0.5 : Number(isChallenger(winner));
    }
  }
  return wins;
}

function pupil(): Pupil {
  let learner = new Learner(WEIGHT_COUNT);
  return {
    async practise({ weights, seed, games, pace, isFresh }) {
      if (isFresh) learner = new Learner(WEIGHT_COUNT);
      const [random, value] = [new Random(seed), new Value(weights)];
      const lessons: Lesson[] = [];
      for (let game = 0; game < games; game++) {
        const [start, player] = [dealAnyKind(random), random.pick(PLAYERS)];
        const bots = start.players.map(() => player({ random, threads: 1 }, builtMaze(), value));
        lessons.push(...(await lessonsOf(await playOut(start, bots), value, random)));
      }
      const error = errorShare(value, lessons);
      const shuffled = random.shuffled(lessons);
      while (shuffled.length > 0) learner.step(weights, shuffled.splice(-LESSONS_IN_A_BATCH), LEARNING_RATE * pace);
      return { weights, error };
    },
    pack: (weights) => new Uint8Array(weights.slice().buffer),
    compete,
  };
}

export const labyrinth: Subject = {
  file: 'data/labyrinth/weights.bin',
  games: 4000,
  gamesInAStep: 25,
  gamesForADeal: 25,
  leastDeals: 4,
  unit: 'first errors',
  firstWeights,
  pupil,
};
