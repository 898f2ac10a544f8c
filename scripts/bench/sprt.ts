// The sequential test's error rates, on simulated runs.
import { sequentialTest, type Verdict } from '../../src-main/arena/statistics';
import { freshRandom } from '../../src-main/base/entropy';
import { range, sum } from '../../src-main/base/lists';
import { Random } from '../../src-main/base/random';
import { textTable } from '../../src-main/base/text-table';

export interface Simulation {
  players: number;
  margin: number;
  /** The first bot's true lead in Elo. */
  lead: number;
  /** How often the deal alone decides all its games, as it does between strong bots. */
  decided: number;
}

/** How often the test ends with each verdict. */
export function verdictShares(
  { players, margin, lead, decided }: Simulation,
  runs: number,
  random: Random,
): Record<Verdict, number> {
  const rate = 1 / (1 + (players - 1) * 10 ** (-lead / 400));
  const openRate = (rate - decided / players) / (1 - decided);
  const deal = () =>
    random.fraction() < decided
      ? 1 / players
      : sum(range(players).map(() => Number(random.fraction() < openRate))) / players;
  const shares = { stronger: 0, level: 0, weaker: 0 };
  for (let run = 0; run < runs; run++) {
    const deals = range(16).map(deal);
    let verdict: Verdict | null;
    while (!(verdict = sequentialTest(deals, players, margin))) deals.push(...deals.map(deal));
    shares[verdict] += 1 / runs;
  }
  return shares;
}

export function sprt(): void {
  const random = freshRandom();
  const rows = [
    ['Players', 'Margin', 'Decided deals', 'Level as stronger', 'Level as weaker', 'Lead missed', 'Deficit missed'],
  ];
  for (const players of [2, 4]) {
    for (const margin of [10, 30, 100]) {
      for (const decided of [0, 0.4]) {
        const [level, lead, deficit] = [0, margin, -margin].map((lead) =>
          verdictShares({ players, margin, lead, decided }, 4000, random),
        );
        const errors = [level.stronger, level.weaker, 1 - lead.stronger, 1 - deficit.weaker];
        rows.push([
          ...[players, margin, decided].map(String),
          ...errors.map((share) => `${(100 * share).toFixed(1)}%`),
        ]);
      }
    }
  }
  console.log(textTable(rows).replace(/^/gm, '  '));
}
