// Sums one record up for the players' pages.
import { priceOf, type MoveReview } from '@shared/analysis';
import type { Seat } from '@shared/game';
import { DAILY } from '@shared/learning';
import type { Unrated } from '@shared/players';
import { variantsOf } from '@shared/variants';
import { sum } from '../base/lists';
import { moduleOf } from '../games/lookup';
import type { Facts, Played, Task } from '../storage/facts';
import { storedMarkOf } from '../storage/learning-mark';
import { costOf } from '../study/cost';
import { dealHashOf, hashOf, reviewsIn } from '../study/stored-review';
import { countedLine, endedAt, helpsOf, localSeats, startedAt } from '../table/fair-play';
import { stepsTo, type Line, type Step } from '../table/lines';
import type { LoadedGame } from '../table/loaded-game';
import { recorded } from '../table/variations';

const MISTAKES_A_GAME = 3;
/** In units of the least cost that makes a mistake. A smaller one may be the noise of an estimate. */
const CLEAR_COST = 1.5;

const puzzleKey = (deal: string, opening: object[]) => hashOf([deal, opening]);

/** The winner is first, and the others follow by their scores. Whoever runs out of time is last, and only a single rival wins by that. */
function standingsAt({ history: { rules }, header }: LoadedGame, { last, ending }: Line) {
  const result = rules.result(last.after);
  const loser = ending?.reason === 'timeout' ? (ending.seat ?? null) : null;
  return header.seats.map((_, seat) => {
    if (!result && seat === loser) return { place: header.seats.length, score: null };
    if (!result) return { place: loser !== null && header.seats.length === 2 ? 1 : null, score: null };
    const { winner, scores } = result;
    const ahead = scores.filter((score, other) => other === winner || score > scores[seat]).length;
    return { place: seat === winner ? 1 : 1 + ahead, score: scores[seat] };
  });
}

function reviewed(game: LoadedGame, steps: Step[], reviews: Map<Step, MoveReview>, seat: Seat) {
  const { rules } = game.history;
  const { coach } = moduleOf(rules.id);
  const own = steps.flatMap((step) => {
    const review = step.seat === seat && rules.idleMove(step.previous.after) === null && reviews.get(step);
    return review ? [{ review, index: step.depth - 1, cost: costOf(review, coach) }] : [];
  });
  const clear = own.filter(({ review, cost }) => review.why && (review.gaveUpWin || cost >= CLEAR_COST));
  return {
    price: own.length > 0 ? sum(own.map(({ review }) => priceOf(review).amount)) / own.length : null,
    mistakes: (rules.hasDialect(game.header.setup) ? [] : clear)
      .sort((a, b) => b.cost - a.cost)
      .slice(0, MISTAKES_A_GAME)
      .map(({ index }) => ({ index, key: puzzleKey(dealHashOf(game), recorded(steps.slice(0, index))) })),
  };
}

function playedIn(game: LoadedGame, line: Line): Played {
  const { header, history } = game;
  const steps = stepsTo(line.last);
  const standings = standingsAt(game, line);
  const reviews = reviewsIn(game, header.review);
  const unrated: Unrated[] = helpsOf(game);
  if (!history.rules.isEven(header.setup)) unrated.push('uneven');
  if (standings.some(({ place }) => place === null)) unrated.push('stopped');
  if (header.mode === 'network') unrated.push('network');
  return {
    key: hashOf([header.setup, header.seats.map(({ name }) => name), steps.map(({ move }) => move)]),
    variants: [...variantsOf(header.setup)],
    seats: header.seats.map(({ name, bot }, seat) => ({
      name,
      bot,
      isLocal: localSeats(game).includes(seat),
      ...standings[seat],
      ...(bot === null ? reviewed(game, steps, reviews, seat) : { price: null, mistakes: [] }),
    })),
    unrated,
  };
}

function taskIn(game: LoadedGame): Task | null {
  const mark = storedMarkOf(game);
  const name = game.header.seats.find(({ bot }) => bot === null)?.name;
  if (!mark || mark.kind === 'lesson' || name === undefined) return null;
  if (mark.kind === 'daily') return { key: mark.date, name, theme: DAILY, level: null, outcome: null };
  const { opening, theme = null, level, outcome = null } = mark;
  return { key: puzzleKey(dealHashOf(game), opening), name, theme, level, outcome };
}

export function factsOf(game: LoadedGame): Facts {
  const kind = storedMarkOf(game)?.kind;
  const line = kind !== 'lesson' && kind !== 'puzzle' && game.header.seats.length > 1 && countedLine(game);
  return {
    startedAt: startedAt(game),
    endedAt: endedAt(game),
    deal: dealHashOf(game),
    played: line ? playedIn(game, line) : null,
    task: taskIn(game),
  };
}
