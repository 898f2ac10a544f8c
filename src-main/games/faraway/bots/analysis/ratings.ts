// Puts estimates and proofs together.
import type { Faraway, FarawayMove } from '@shared/games/faraway/types';
import { dot } from '../../../../base/matrix';
import type { Candidate } from '../../../../contract/bot';
import { withDoubt } from '../../../../contract/odds';
import type { Problem } from '../master/problem';
import { rivalsMix, type Sampled } from '../master/sampled';
import { doubtfulChance, MOST_WITHOUT_WIN, openChance } from './chances';
import type { Verdicts } from './verdicts';

export type Rated = Candidate<Faraway> & { lead: number };

/** So that exact chances which are equal compare as equal. */
const DIGITS = 9;

/** The chances of the cards with solved cells. The other plays against those that do not win by force: its only hope. */
function cardChances({ legal }: Problem, sampled: Sampled, { wins, cells }: Verdicts): Map<FarawayMove, number> {
  const [anyRow] = cells.values();
  if (!anyRow) return new Map();
  const cards = legal.filter((move) => !wins.get(move));
  const payoffs = cards.map((move) =>
    anyRow.map(({ place }) => cells.get(move)?.[place].outcome ?? sampled.against(move, place).chance),
  );
  const mix = rivalsMix(payoffs);
  return new Map(cards.flatMap((move, row) => (cells.has(move) ? [[move, dot(payoffs[row], mix)]] : [])));
}

/** Every move, the best first: by its chance, its share in a mix, and its lead. Among equals, the sampler's order stands. */
export function ratingsOf(problem: Problem, sampled: Sampled, verdicts: Verdicts): Rated[] {
  const { wins, loses, margins, solved } = verdicts;
  const byCells = cardChances(problem, sampled, verdicts);
  function withChance(move: FarawayMove, estimate: number): Candidate<Faraway> {
    if (wins.get(move)) return { move, winChance: 1, exact: true, proven: 'win' };
    const { chance: exactly, share } = solved?.find((one) => one.move === move) ?? {};
    if (loses.get(move)) return { move, winChance: 0, exact: true, proven: 'loss', share };
    if (exactly !== undefined) {
      const winChance = Number(exactly.toFixed(DIGITS));
      return { move, winChance, exact: true, proven: 'none', isOpen: loses.get(move) === false, share };
    }
    if (wins.get(move) !== false) return { move, winChance: estimate, exact: false };
    const isOpen = loses.get(move) === false;
    const chance = byCells.get(move) ?? (isOpen ? openChance : doubtfulChance)(estimate);
    return { move, winChance: withDoubt(Math.min(MOST_WITHOUT_WIN, chance)), exact: false, proven: 'none', isOpen };
  }
  function rate({ move, chance, lead }: Sampled['moves'][number]): Rated {
    const margin = margins.has(move) ? margins.of(move) : null;
    const forcedLead = margin?.forcedLead ?? undefined;
    return {
      ...withChance(move, withDoubt(chance)),
      lead: Math.round(10 * (margin?.within(lead) ?? lead)) / 10 + 0,
      forcedLead,
    };
  }
  return sampled.moves
    .map(rate)
    .sort((a, b) => b.winChance - a.winChance || (b.share ?? 0) - (a.share ?? 0) || b.lead - a.lead);
}
