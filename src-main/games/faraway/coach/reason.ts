// Tells a mistake by what differs over many games that go on from it and from the better move.
import { priceOf, type Rating, type Reason } from '@shared/analysis';
import { has } from '@shared/games/faraway/cards';
import type { Faraway } from '@shared/games/faraway/types';
import { message, type Message } from '@shared/message';
import type { Comparison } from '../../../contract/coach';
import type { State } from '../rules/state';
import type { Evidence } from './facts';
import { inARow, sentenceOf } from './sentences';

/** From here, a person can count an open game through to its end. */
const COUNTABLE_ROUND = 7;
/** Good play without proofs sees a mistake if it loses at least so much fame by it, and this share of the price. */
const SEEN = { fame: 1.5, share: 0.3 };

const percent = ({ winChance }: Rating) => Math.round(100 * winChance);

function bySearch(played: Rating, best: Rating): Message {
  if (played.isLeadForced && best.isLeadForced && best.lead <= played.lead) return message('faraway.why.deep.guess');
  return message(played.proven || best.proven ? 'faraway.why.deep.proof' : 'faraway.why.deep.search');
}

export function reasonFor({ before, seat, names, played, best, evidence }: Comparison<Faraway, State>): Reason {
  const { gain, idea, fact } = evidence as Evidence;
  const { amount: price } = priceOf({ played, best });
  const isUnseen = gain < Math.max(SEEN.fame, SEEN.share * price);
  const isDeep = isUnseen && !has(before, 'closed') && before.round < COUNTABLE_ROUND;
  if (played.isLeadForced && played.lead === 0 && played.proven !== 'win' && (isUnseen || price < SEEN.fame))
    return { idea: 'tieBreak', why: message('faraway.why.tieBreak'), cards: [], isDeep };
  if (isDeep) return { idea, why: bySearch(played, best), cards: [], isDeep };

  const fame = Math.round(price);
  const chances = { less: percent(played), more: percent(best) };
  const upshot = fame > 0 ? message('faraway.why.price', { fame }) : message('faraway.why.chances', chances);
  const told = fact && sentenceOf(fact, { before, seat, played: played.move, best: best.move }, names);
  const { why, cards } = inARow(told ?? false, { why: upshot, cards: [] });
  return { idea, why, cards: [...new Set(cards)], isDeep };
}
