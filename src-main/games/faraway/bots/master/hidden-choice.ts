// The secret choice of a two-player round with no forced win for us, as a matrix game.
import type { Faraway, FarawayMove } from '@shared/games/faraway/types';
import { bestOf, sum } from '../../../../base/lists';
import { dot } from '../../../../base/matrix';
import type { Candidate } from '../../../../contract/bot';
import { WORTH_OF_FAME } from '../../kernel/layout';
import { play } from '../../rules/play';
import { smallestLoss } from './defence';
import { plausible, solveMatrix } from './matrix-game';
import { after, type Problem } from './problem';
import { rivalsMix, type Sampled } from './sampled';
import type { Limit } from './search';

/** How much of a solved cell's payoff is still its estimate: a close loss is better than a clear one. */
const ESTIMATE_SHARE = 0.15;
/** A share this small in a mix is the noise of the estimates. */
const LEAST_SHARE = 0.05;

export interface Cell {
  move: FarawayMove;
  place: number;
  /** 1 if we then win by force, 0 if the other does. */
  outcome: number | null;
}

/** Our cards against the other's, solved as far as time allows, the likeliest first. */
export async function solveCells(
  { search, state, seat, legal }: Problem,
  sampled: Sampled,
  limit: Limit,
): Promise<Cell[][]> {
  const rival = 1 - seat;
  const { hand } = state.players[rival];
  const cells = legal.map((move) => hand.map((_, place): Cell => ({ move, place, outcome: null })));
  const estimate = ({ move, place }: Cell) => sampled.against(move, place);
  const rankOf = ({ move }: Cell) => sampled.moves.findIndex((one) => one.move === move);
  for (const cell of cells.flat().sort((a, b) => rankOf(a) - rankOf(b) || estimate(a).lead - estimate(b).lead)) {
    const revealed = play(after(state, seat, cell.move), { type: 'explore', card: hand[cell.place] });
    for (const winner of estimate(cell).chance > 0.5 ? [seat, rival] : [rival, seat]) {
      if (cell.outcome === null && (await search.prove(revealed, winner, limit)))
        cell.outcome = Number(winner === seat);
    }
  }
  return cells;
}

/** Whether one of the other's cards wins against all of ours. */
export const isLostChoice = (cells: Cell[][]): boolean =>
  cells[0].some((_, place) => cells.every((row) => row[place].outcome === 0));

/** Our cards, the one to play first. */
export async function chooseCard(problem: Problem, cells: Cell[][], sampled: Sampled): Promise<Candidate<Faraway>[]> {
  const { legal, random } = problem;
  const payoffs = cells.map((row) =>
    row.map(({ move, place, outcome }) => {
      const { chance } = sampled.against(move, place);
      return outcome === null ? chance : outcome + ESTIMATE_SHARE * (chance - outcome);
    }),
  );
  const places = [...cells[0].keys()];
  const isLost = isLostChoice(cells);
  const { rows, columns } = solveMatrix(payoffs);

  let index: number;
  if (isLost) {
    // Against the right card nothing helps, so play for the wrong ones that look best to a search without proofs.
    const looks = places.map((place) => -sum(legal.map((move) => sampled.against(move, place).lead)) / legal.length);
    const hopes = new Map(legal.map((move, row) => [move, dot(payoffs[row], plausible(looks))]));
    index = legal.indexOf(await smallestLoss(problem, hopes, sampled));
  } else if (cells.some((row) => row.every(({ outcome }) => outcome !== 0))) {
    // A card may still win by force. A mix of estimates would often leave it for one that does not.
    const answers = rivalsMix(payoffs);
    const worthOf = (row: number) =>
      dot(payoffs[row], answers) +
      WORTH_OF_FAME * Math.min(...places.map((place) => sampled.against(legal[row], place).lead));
    index = bestOf([...legal.keys()], worthOf);
  } else {
    index = random.weighted(rows.map((share) => (share < LEAST_SHARE ? 0 : share)));
  }
  const candidates = legal.map((move, row) => ({
    move,
    winChance: isLost ? 0 : dot(payoffs[row], columns),
    exact: isLost,
  }));
  return [candidates[index], ...candidates.toSpliced(index, 1).sort((a, b) => b.winChance - a.winChance)];
}
