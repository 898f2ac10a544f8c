import { CARDS, type CardId } from '@shared/games/faraway/cards';
import type { CardScore, Prospect, Tableau } from '@shared/games/faraway/types';
import { sum } from '../../../base/lists';
import { consequenceOf } from './consequences';
import { scoreTableau } from './scoring';
import { mover, offer, type State } from './state';

function scoresOf(tableau: Tableau): Map<CardId, CardScore> {
  const { regions, sanctuaries } = scoreTableau(tableau);
  return new Map([...regions, ...sanctuaries].map((score) => [score.card, score]));
}

const lackOf = ({ unmet }: CardScore) => sum(unmet.map(({ needed, seen }) => needed - seen));

/** Scores the mover's row with each card added, so that the scoring alone decides. */
export function prospects(state: State, deckSize: number): Prospect[] {
  if (state.phase === 'keep' || state.phase === 'over') return [];
  const { hand, regions, sanctuaries } = mover(state);
  const now = scoresOf({ regions, sanctuaries });
  return (state.phase === 'explore' ? hand : [...offer(state), ...state.centre]).map((card) => {
    const then = scoresOf(
      CARDS[card].sanctuary
        ? { regions, sanctuaries: [...sanctuaries, card] }
        : { regions: [...regions, card], sanctuaries },
    );
    const prospect: Prospect = { card, meets: [], feeds: [] };
    for (const [quest, before] of now) {
      const after = then.get(quest) as CardScore;
      if (lackOf(before) > 0 && lackOf(after) === 0) prospect.meets.push(quest);
      else if (lackOf(after) < lackOf(before) || after.times > before.times) prospect.feeds.push(quest);
    }
    return state.phase === 'explore' ? { ...prospect, consequence: consequenceOf(state, card, deckSize) } : prospect;
  });
}
