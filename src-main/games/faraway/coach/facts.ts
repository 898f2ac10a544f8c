// The ways in which one finished game went worse for a player than another, each with the fame that it accounts for.
import type { Seat } from '@shared/game';
import { CARDS, type CardId } from '@shared/games/faraway/cards';
import type { CardScore, FarawayMove, Shortfall, Tableau } from '@shared/games/faraway/types';
import { without } from '../../../base/lists';
import { scoreTableau } from '../rules/scoring';
import { isHigher, type State } from '../rules/state';

export type Fact = { card: CardId; weight: number } &
  /** A quest of both games whose needs were met only in the better one. */
  (
    | { is: 'unmet'; shortfall: Shortfall; fame: number }
    /** A quest of both games that counted less. */
    | { is: 'less'; got: number; fame: number }
    /** A card that a rival had only in the worse game. */
    | { is: 'left'; to: Seat; worth: number }
    /** A card that the player had only in the better game, perhaps in the place of another. */
    | { is: 'missed'; worth: number; instead: { card: CardId; worth: number } | null }
    /** The sanctuary that the better card draws, where the card played is too low to draw any. */
    | { is: 'undrawn'; worth: number; low: CardId; previous: CardId }
  );

export interface Choice {
  before: State;
  seat: Seat;
  played: FarawayMove;
  best: FarawayMove;
}

/** What the move itself did explains more than what only came of it. */
const DIRECT = 2;

const cardsOf = ({ regions, sanctuaries }: Tableau) => [...regions, ...sanctuaries];

/** The fame that a row would lose without the card: its own, and what it adds to other quests. */
function worthOf(row: Tableau, card: CardId): number {
  const rest = { regions: without(row.regions, card), sanctuaries: without(row.sanctuaries, card) };
  return scoreTableau(row).total - scoreTableau(rest).total;
}

function scoresOf(row: Tableau): CardScore[] {
  const { regions, sanctuaries } = scoreTableau(row);
  return [...regions, ...sanctuaries];
}

function cardsIn(move: FarawayMove): CardId[] {
  if (move.type === 'collect') return [move.sanctuary ?? [], move.region ?? []].flat();
  return move.type === 'keep' ? move.cards : [move.card];
}

/** The cards of one move that the other does not have. */
const only = (move: FarawayMove, other: FarawayMove) => cardsIn(move).filter((card) => !cardsIn(other).includes(card));

function quests({ seat, played, best }: Choice, better: State, worse: State): Fact[] {
  const moved = [...only(played, best), ...only(best, played)];
  const good = scoresOf(better.players[seat]);
  return scoresOf(worse.players[seat]).flatMap(({ card, fame: got, unmet }): Fact[] => {
    const { fame = 0, counted = [] } = good.find((score) => score.card === card) ?? {};
    if (fame <= got) return [];
    const isDirect = moved.includes(card) || counted.some((seen) => moved.includes(seen.card));
    const weight = (fame - got) * (isDirect ? DIRECT : 1);
    if (unmet.length > 0) return [{ is: 'unmet', card, weight, shortfall: unmet[0], fame }];
    return [{ is: 'less', card, weight, got, fame }];
  });
}

function missed({ seat, played, best }: Choice, better: State, worse: State): Fact[] {
  const [good, bad] = [better.players[seat], worse.players[seat]];
  const gained = cardsOf(good).filter((card) => !cardsOf(bad).includes(card));
  return gained.map((card) => {
    const isDirect = only(best, played).includes(card);
    const other = only(played, best).find((one) => CARDS[one].sanctuary === CARDS[card].sanctuary);
    const instead =
      isDirect && best.type !== 'keep' && other !== undefined ? { card: other, worth: worthOf(bad, other) } : null;
    const worth = worthOf(good, card);
    // Any other card has taken the place of one with a worth of its own.
    return {
      is: 'missed',
      card,
      worth,
      instead,
      weight: isDirect ? DIRECT * (worth - (instead?.worth ?? 0)) : worth / 3,
    };
  });
}

function left({ before, seat, played, best }: Choice, better: State, worse: State): Fact[] {
  // The strongest rival alone decides the lead.
  const totals = worse.players.map((row, other) => (other === seat ? -1 : scoreTableau(row).total));
  const to = totals.indexOf(Math.max(...totals));
  const gift = totals[to] - scoreTableau(better.players[to]).total;
  const known = [...before.players[to].hand, ...cardsOf(better.players[to])];
  return cardsOf(worse.players[to])
    .filter((card) => !known.includes(card))
    .map((card) => {
      const isDirect = only(best, played).includes(card) || before.centre.includes(card);
      const worth = worthOf(worse.players[to], card);
      return { is: 'left', card, to, worth, weight: Math.min(worth, gift) * (isDirect ? DIRECT : 1) };
    });
}

function undrawn({ before, seat, played, best }: Choice, better: State): Fact[] {
  const { regions, sanctuaries } = before.players[seat];
  const previous = regions.at(-1);
  if (played.type !== 'explore' || best.type !== 'explore' || previous === undefined) return [];
  if (isHigher(played.card, previous) || !isHigher(best.card, previous)) return [];
  const card = better.players[seat].sanctuaries[sanctuaries.length];
  const worth = worthOf(better.players[seat], card);
  return [{ is: 'undrawn', card, worth, low: played.card, previous, weight: worth }];
}

/** The weightiest first. */
export const factsOf = (choice: Choice, better: State, worse: State): Fact[] =>
  [quests, missed, left, undrawn]
    .flatMap((find) => find(choice, better, worse))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight);
