// Tells a mistake by the weightiest difference between the best line after it and that of the better move.
import { CARDS, regionName, type CardId } from '@shared/games/faraway/cards';
import type { Faraway, FarawayMove } from '@shared/games/faraway/types';
import { countOf, sanctuaryInBrief } from '@shared/games/faraway/words';
import { message, type Message } from '@shared/message';
import type { Comparison } from '../../../contract/coach';
import { result } from '../rules/scoring';
import type { State } from '../rules/state';
import { factsOf, type Choice, type Fact } from './facts';

/** Whether a sentence tells what happened, or what would even with the best play after the mistake. */
type Game = 'real' | 'line';

const kindOf = (card: CardId) => (CARDS[card].sanctuary ? 'sanctuary' : 'region');
const nameOf = (card: CardId) => (CARDS[card].sanctuary ? sanctuaryInBrief(card) : regionName(card));
const both = (first: Message, second: Message) => message('both', { first, second });

function wouldScore(best: FarawayMove, card: CardId, fame: number): Message {
  if (best.type !== 'explore') return message('faraway.why.scores.better', { fame });
  if (best.card === card) return message('faraway.why.scores.itself', { fame });
  return message('faraway.why.scores.first', { better: regionName(best.card), fame });
}

function sentenceOf(fact: Fact, game: Game, { best }: Choice, names: string[]): Message {
  const [kind, card] = [kindOf(fact.card), nameOf(fact.card)] as const;
  switch (fact.is) {
    case 'unmet': {
      const { symbol, needed, seen } = fact.shortfall;
      const needs = message(`faraway.why.${game}.unmet`, { card, things: countOf(symbol, needed), seen });
      return both(needs, wouldScore(best, fact.card, fact.fame));
    }
    case 'less':
      return both(
        message(`faraway.why.${game}.less.${kind}`, { card, got: fact.got }),
        wouldScore(best, fact.card, fact.fame),
      );
    case 'left':
      return message(`faraway.why.${game}.left.${kind}`, { card, name: names[fact.to], worth: fact.worth });
    case 'missed': {
      const missed = message(`faraway.why.${fact.instead ? 'passed' : 'missed'}.${kind}`, { card, worth: fact.worth });
      if (!fact.instead) return missed;
      return both(
        missed,
        message(`faraway.why.${game}.instead.${kind}`, { ...fact.instead, card: nameOf(fact.instead.card) }),
      );
    }
    case 'undrawn':
      return message('faraway.why.undrawn', {
        low: regionName(fact.low),
        previous: regionName(fact.previous),
        card,
        worth: fact.worth,
      });
  }
}

function outcomeOf(end: State, seat: number) {
  const { scores = [], winner } = result(end) ?? {};
  return { own: scores[seat], other: Math.max(...scores.toSpliced(seat, 1)), wins: winner === seat };
}

export function why({ before, seat, names, played, best, ends }: Comparison<Faraway, State>): Message | null {
  if (!ends.best || !ends.played) return null;
  const [good, bad] = [outcomeOf(ends.best, seat), outcomeOf(ends.played, seat)];
  const gain = good.own - good.other - (bad.own - bad.other);
  if (gain === 0 && good.own === good.other && good.wins && !bad.wins) return message('faraway.why.tieBreak');
  // Two sampled lines may end the other way round, and then they show nothing.
  if (gain <= 0) return null;

  const choice = { before, seat, played: played.move, best: best.move };
  const facts = factsOf(choice, ends.best, ends.played);
  if (facts.length === 0)
    return message('faraway.why.totals', { own: bad.own, other: bad.other, bestOwn: good.own, bestOther: good.other });
  // What really happened is told only if the best play could not have helped it, so that no later slip gets the blame.
  const happened = ends.real ? factsOf(choice, ends.best, ends.real) : [];
  for (const { is, card, weight } of facts) {
    const real = happened.find((fact) => fact.is === is && fact.card === card);
    if (real && weight >= 0.7 * facts[0].weight) return sentenceOf(real, 'real', choice, names);
  }
  return sentenceOf(facts[0], 'line', choice, names);
}
