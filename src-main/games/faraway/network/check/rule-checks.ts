// Which check a turn belongs to. The engine alone says whether a move is legal; this names the rule.
import { printedNumber, ROUNDS } from '@shared/games/faraway/cards';
import { inSight, type Faraway, type FarawayMove } from '@shared/games/faraway/types';
import { message, type Message } from '@shared/message';
import type { Finding, Position } from '../../../../contract/examiner';
import { cardList } from '../../rules/moves';
import { HAND_SIZE } from '../../rules/state';
import { hasComeRound } from './steering';

const LARGE_DRAW = 5;

const drawsAgain = ({ view, past }: Position<Faraway>): boolean => view.offer.some((card) => hasComeRound(card, past));

export function casesAt(position: Position<Faraway>): string[] {
  const { phase, round, offer } = position.view;
  if (phase !== 'collect') return [phase === 'keep' ? 'starting-hand' : 'hand'];
  return [
    round < ROUNDS ? 'centre' : offer.length === 0 && 'round-8',
    offer.length > 0 ? 'climb' : round > 1 && 'fall',
    offer.length >= LARGE_DRAW && 'sanctuary-drawn',
    drawsAgain(position) && 'sanctuary-return',
  ].filter((name) => name !== false);
}

/** Adds the likeliest cause, if the id is the printed number of a card that could be picked. */
function withNumberHint(rule: Message, ids: (number | null)[], choices: readonly (number | null)[]): Message {
  const isPrinted = (id: number | null) => inSight(choices).some((card) => printedNumber(card) === id);
  return ids.every(isPrinted) ? message('both', { first: rule, second: message('check.faraway.rule.printed') }) : rule;
}

function sanctuaryRule(sanctuary: number | null, position: Position<Faraway>): Finding {
  const { offer, players, round } = position.view;
  const [previous, newest] = players[position.seat].regions.slice(-2).map((card) => cardList([card]));
  if (offer.length === 0) {
    const why =
      round === 1 ? message('check.faraway.rule.first') : message('check.faraway.rule.fall', { previous, newest });
    return { check: 'sanctuary-earned', why };
  }
  const why = message('check.faraway.rule.climb', { previous, newest, n: offer.length });
  const check = sanctuary === null ? 'sanctuary-earned' : 'sanctuary-drawn';
  if (!drawsAgain(position)) return { check, why };
  const second = message('check.faraway.rule.comeRound');
  return { check: 'sanctuary-return', why: message('both', { first: why, second }), yieldsTo: [check] };
}

export function ruleBrokenBy(move: FarawayMove, position: Position<Faraway>): Finding {
  const { offer, centre, players, round } = position.view;
  const { hand } = players[position.seat];
  if (move.type === 'explore')
    return { check: 'hand', why: withNumberHint(message('check.faraway.rule.hand'), [move.card], hand) };
  if (move.type === 'keep') {
    const why = withNumberHint(message('check.faraway.rule.keep'), move.cards, hand);
    return { check: 'starting-hand', why, yieldsTo: ['hand'] };
  }
  // In the engine's order, so that the rule fits its refusal.
  const isDrawn = move.sanctuary === null ? offer.length === 0 : offer.includes(move.sanctuary);
  if (!isDrawn) return sanctuaryRule(move.sanctuary, position);
  if (round === ROUNDS) return { check: 'round-8', why: message('check.faraway.rule.lastRound') };
  return { check: 'centre', why: withNumberHint(message('check.faraway.rule.centre'), [move.region], centre) };
}

export function stumblingBlock({ view, past, seat }: Position<Faraway>): Finding | null {
  if (view.phase === 'keep' && view.toMove === seat)
    return { check: 'starting-hand', why: message('check.faraway.rule.keep') };
  const lastRound = { check: 'round-8', why: message('check.faraway.rule.lastRound') };
  const isAtEnd = view.round === ROUNDS && view.phase === 'collect';
  if (isAtEnd && view.offer.length === 0) return lastRound;
  const unanswered = past.findLastIndex((step) => step.seat === seat) + 1;
  const keptAgain = past.some(
    ({ move }, at) => at >= unanswered && move.type === 'collect' && hasComeRound(move.sanctuary, past.slice(0, at)),
  );
  if (keptAgain) return { check: 'sanctuary-return', why: message('check.faraway.rule.keptAgain') };
  return isAtEnd ? lastRound : null;
}

export function orderAt({ view: { phase, round, players }, seat }: Position<Faraway>): Finding {
  if (players[seat].hand.length > HAND_SIZE)
    return { check: 'starting-hand', why: message('check.faraway.rule.keep'), yieldsTo: ['turn-order'] };
  const order = phase === 'explore' ? (round === 1 ? 'first' : 'later') : phase === 'keep' ? 'keep' : 'collect';
  return { check: 'turn-order', why: message(`check.faraway.order.${order}`) };
}
