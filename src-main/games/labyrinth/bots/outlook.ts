// Our chance and lead for each way in which the next two rounds can go.
import { range } from '../../../base/lists';
import { MOST_PLAYERS, MOST_PUSHES, REACHED_BITS } from '../kernel/layout';
import { afterReaching, type Standing } from './goals';
import { findInputs, leadInputs, shareInputs, waysInputs } from './inputs';
import type { Maze } from './maze';
import type { Value } from './value';

export interface Estimate {
  chance: number;
  /** In turns, over the nearest rival. */
  lead: number;
}

/** So that it still hurries in a game that is as good as decided. */
const WORTH_OF_A_TURN = 0.002;
/** While nobody is home, anybody may still win. So it never lets a rival end the game for a turn's gain. */
const LEAST_CHANCE = 0.01;

export const worthOf = ({ chance, lead }: Estimate): number => chance + WORTH_OF_A_TURN * lead;

export const between = (miss: Estimate, hit: Estimate, share: number): Estimate => ({
  chance: miss.chance + share * (hit.chance - miss.chance),
  lead: miss.lead + share * (hit.lead - miss.lead),
});

/** A place in the table of worths, which kernel/layout.ts draws: this much further for each goal of a player. */
const stepOf = (player: number) => 1 << (REACHED_BITS * player);

export class Outlook {
  private readonly estimates: Estimate[];
  /** After our move: without a find, and with one. */
  private readonly standings: Standing[];

  /** `heeds` says of a rival with so many goals left whether its way is worth blocking. */
  constructor(
    private readonly value: Value,
    readonly standing: Standing,
    private readonly heeds: (goals: number) => boolean = () => true,
  ) {
    const { length: players } = standing.goals;
    this.standings = [standing, afterReaching(standing, [1])];
    this.estimates = range(stepOf(players)).map((index) => {
      const reached = range(players).map((player) => Math.floor(index / stepOf(player)) % stepOf(1));
      const after = afterReaching(standing, reached);
      const doubt = after.goals.includes(0) ? 0 : LEAST_CHANCE;
      return { chance: doubt + (1 - 2 * doubt) * value.winChances(after)[0], lead: value.weigh(leadInputs(after)) };
    });
  }

  /** Gives the kernel what its deep guesses judge by. */
  load(maze: Maze): void {
    const soon = range(MOST_PLAYERS).flatMap((pushes) => [
      ...range(MOST_PUSHES + 1).map((ways) => this.value.chanceOf(waysInputs(this.standing, ways, pushes))),
      ...range(2).map((share) => this.value.chanceOf(shareInputs(this.standing, share, pushes))),
    ]);
    maze.judgeBy(this.estimates.map(worthOf), soon);
  }

  /** Of a move that reaches our last goal. */
  get won(): Estimate {
    return this.estimates[1];
  }

  /**
   * How often a player's next turn reaches a goal, after our move that `finds` or does not. Among players who block, the
   * learnt chance is near 0 wherever a pawn stands, and so would steer nothing. The hoped one lies half way to the guesses.
   */
  findChances(finds: boolean, player: number, found: number): Record<'learnt' | 'hoped', number> {
    const standing = this.standings[Number(finds)];
    const guessed = player === 0 || this.heeds(standing.goals[player]) ? found : 0.5;
    const learnt = this.value.chanceOf(findInputs(standing, player, guessed));
    return { learnt, hoped: (learnt + guessed) / 2 };
  }

  /** If our next turn misses, and if it reaches a goal. `chances` has that of each player's next turn, ours unused. */
  afterRivals(finds: boolean, chances: number[]): [Estimate, Estimate] {
    const from = (player: number, index: number): Estimate =>
      player === chances.length
        ? this.estimates[index]
        : between(from(player + 1, index), from(player + 1, index + stepOf(player)), chances[player]);
    return [from(1, Number(finds)), from(1, Number(finds) + 1)];
  }
}
