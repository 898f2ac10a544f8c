// What the learnt formulas look at. Each is a weighted sum of these inputs, with weights of its own.
import { sum } from '../../../base/lists';
import { MOST_PLAYERS } from '../kernel/layout';
import type { Standing } from './goals';

export interface Inputs {
  formula: number;
  values: number[];
  /** Each input has a weight for fast games and one for slow games, and gets a blend of the two. */
  slowness: number;
}

/** The weights that a formula has room for, in pairs. */
export const FORMULA_SIZE = 28;
const TABLES = MOST_PLAYERS - 1;

// The first formula of each kind.
const STRENGTH = 0;
const LEAD = STRENGTH + TABLES;
const FIND = LEAD + TABLES;
const BY_WAYS = FIND + 2 * TABLES * MOST_PLAYERS;
const BY_SHARE = BY_WAYS + MOST_PLAYERS;
export const WEIGHT_COUNT = (BY_SHARE + MOST_PLAYERS) * FORMULA_SIZE;

/** How many others push before a player's next turn, when player 0 has just moved. */
export const pushesBefore = (player: number, players: number): number => (player + players - 1) % players;

const tableOf = ({ goals }: Standing) => goals.length - 2;

/** For the logarithm of a player's odds to win. A gap counts for more, the nearer the end is. */
export function strengthInputs(standing: Standing, player: number): Inputs {
  const { goals, goesHome, anyOrder, openTargets } = standing;
  const least = Math.min(...goals);
  const [gap, near] = [least - goals[player], 1 / Math.sqrt(least)];
  const wait = -pushesBefore(player, goals.length) / goals.length;
  const [isLast, isNext] = [Number(goals[player] === 1), Number(player === 1)];
  const race = [gap * near, gap, wait * near, isLast];
  return {
    formula: STRENGTH + tableOf(standing),
    slowness: standing.slowness,
    values: [
      ...race,
      ...race.map((value) => value * Number(anyOrder)),
      Math.min(0, gap + 1) * near,
      gap * near * Number(openTargets),
      gap * near * near,
      wait * near * near,
      isLast * Number(goesHome),
      isLast * isNext,
    ],
  };
}

/** For the lead in turns of player 0. The game may be over. */
export function leadInputs(standing: Standing): Inputs {
  const [own, ...rivals] = standing.goals;
  const [nearest, least] = [Math.min(...rivals), Math.min(...standing.goals)];
  const [gap, near] = [nearest - own, 1 / Math.sqrt(1 + least)];
  const crowd = Math.log(sum(rivals.map((goals) => Math.exp(nearest - goals))));
  const race = [gap, gap * near, Math.max(0, gap) * near, 1, near];
  return {
    formula: LEAD + tableOf(standing),
    slowness: standing.slowness,
    values: [
      ...race,
      ...race.map((value) => value * Number(standing.anyOrder)),
      crowd,
      Number(own === 0),
      Number(nearest === 0),
    ],
  };
}

/**
 * For the chance that a player's next turn reaches a goal, from how often it did in the search's guesses. Nobody blocks in
 * those, and a player who blocks spoils all but a sure thing.
 */
export function findInputs(standing: Standing, player: number, guessed: number): Inputs {
  const { goals, anyOrder, openTargets } = standing;
  const [any, open] = [Number(anyOrder), Number(openTargets)];
  return {
    formula: FIND + 2 * (tableOf(standing) * MOST_PLAYERS + player) + Number(goals[player] === 1),
    slowness: standing.slowness,
    values: [guessed, 1, guessed ** 4, any, any * guessed, open, open * guessed],
  };
}

/** For the same chance with no guess: from the ways to a known target, with so many pushes of others to come first. */
export const waysInputs = ({ slowness }: Standing, ways: number, pushes: number): Inputs => ({
  formula: BY_WAYS + pushes,
  slowness,
  values: [ways / (ways + 7), 1, Number(ways > 0)],
});

/** Likewise for a card that is still face down, from the share of all treasures that is within reach. */
export const shareInputs = ({ slowness }: Standing, share: number, pushes: number): Inputs => ({
  formula: BY_SHARE + pushes,
  slowness,
  values: [share, 1],
});
