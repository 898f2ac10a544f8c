// Puts a fact into words, and names the cards that they speak of.
import { CARDS, cluesOn, needsOf, regionName, ROUNDS, type CardId } from '@shared/games/faraway/cards';
import { countsOf, perWhat, sanctuaryInBrief } from '@shared/games/faraway/words';
import { message, type Message } from '@shared/message';
import { sum } from '../../../base/lists';
import { scoreTableau } from '../rules/scoring';
import { isHigher } from '../rules/state';
import { breaksClimb, cardsIn, inTen, only, type Choice, type Fact } from './facts';

export interface Told {
  why: Message;
  cards: CardId[];
}

const nameOf = (card: CardId, place: 'first' | 'within' = 'within'): Message =>
  CARDS[card].sanctuary
    ? message(`faraway.why.${place}.sanctuary`, { card: sanctuaryInBrief(card) })
    : message(`faraway.why.${place}.region`, { card: regionName(card) });

export const inARow = (first: Told | false, second: Told): Told =>
  first
    ? { why: message('both', { first: first.why, second: second.why }), cards: [...first.cards, ...second.cards] }
    : second;

const tenths = (mean: number) => Math.round(10 * mean) / 10;

/** After the last collect's choice, nothing is left to chance. */
function often(share: number, { before }: Choice): Message {
  const [n, isSure] = [inTen(share), before.round === ROUNDS && before.phase === 'collect'];
  if (n === 0) return message(isSure ? 'faraway.why.often.never' : 'faraway.why.often.hardly');
  if (n === 10) return message(isSure ? 'faraway.why.often.always' : 'faraway.why.often.nearly');
  return message('faraway.why.often.inTen', { n });
}

/** With how many of them the card would see if it were laid next, or where it lies. */
function needsSentence(card: CardId, { before, seat, played }: Choice): Told {
  const { regions, sanctuaries } = before.players[seat];
  const now = played.type === 'keep' ? [] : cardsIn(played);
  const laid = [...new Set([...regions, ...(played.type === 'explore' ? now : []), card])];
  const scores = scoreTableau({
    regions: laid.filter((one) => !CARDS[one].sanctuary),
    sanctuaries: [...new Set([...sanctuaries, ...now, card])].filter((one) => CARDS[one].sanctuary),
  });
  const { unmet = [] } = [...scores.regions, ...scores.sanctuaries].find((score) => score.card === card) ?? {};
  const needs = needsOf(CARDS[card]);
  const things = countsOf(needs).reduce((first, second) => message('faraway.why.and', { first, second }));
  const n = sum(unmet.map(({ needed, seen }) => needed - seen));
  const about = { card: nameOf(card, 'first'), things };
  return {
    why: n > 0 ? message('faraway.why.needs', { ...about, n }) : message('faraway.why.has', about),
    cards: [card],
  };
}

/** What the two moves' own regions have to do with the climb, if anything. */
function climbSentence(choice: Choice): Told | false {
  const { before, seat, played, best } = choice;
  const previous = before.players[seat].regions.at(-1);
  const [card, better] = [only(played, best), only(best, played)].map((cards) =>
    cards.find((one) => !CARDS[one].sanctuary),
  );
  if (card === undefined || better === undefined) return false;
  const names = { card: regionName(card), better: regionName(better) };
  if (played.type !== 'explore') return { why: message('faraway.why.climb.fits', names), cards: [card, better] };
  if (previous !== undefined && breaksClimb(choice))
    return {
      why: message('faraway.why.climb.broken', { ...names, previous: regionName(previous) }),
      cards: [card, previous, better],
    };
  return isHigher(card, better) && { why: message('faraway.why.climb.high', names), cards: [card, better] };
}

function clueSentence({ played, best }: Choice): Told | false {
  const card = only(best, played).find((one) => cluesOn(CARDS[one]) > 0);
  return card !== undefined && { why: message('faraway.why.clue', { card: nameOf(card, 'first') }), cards: [card] };
}

export function sentenceOf(fact: Fact, choice: Choice, names: string[]): Told {
  const cards = 'card' in fact ? [fact.card] : [];
  const told = (why: Message, about = cards): Told => ({ why, cards: about });
  const means = { less: tenths(fact.less), more: tenths(fact.more) };
  const fames = { less: Math.round(fact.less), more: Math.round(fact.more) };
  const shares = { less: often(fact.less, choice), more: often(fact.more, choice) };
  switch (fact.is) {
    case 'finds':
      return inARow(climbSentence(choice), told(message('faraway.why.finds', means)));
    case 'draws':
      return inARow(clueSentence(choice), told(message('faraway.why.draws', means)));
    case 'unlikely': {
      const [{ less }, n] = [shares, ROUNDS - choice.before.round];
      const isLaid = choice.played.type === 'explore' && n > 0;
      const why = isLaid ? message('faraway.why.unlikelyWith', { less, n }) : message('faraway.why.unlikely', { less });
      return inARow(needsSentence(fact.card, choice), told(why));
    }
    case 'starved':
      return inARow(needsSentence(fact.card, choice), told(message('faraway.why.starved', shares)));
    case 'supply':
      return told(message('faraway.why.supply', shares), only(choice.best, choice.played));
    case 'counts': {
      const { quest } = CARDS[fact.card];
      const [fame, what] = [quest?.fame ?? 0, (quest && perWhat(quest)) ?? ''];
      return told(message('faraway.why.counts', { card: nameOf(fact.card, 'first'), fame, what, ...fames }));
    }
    case 'poorer': {
      const [card, better] = [nameOf(fact.card), nameOf(fact.better, 'first')];
      return told(message('faraway.why.poorer', { card, better, ...fames }), [fact.card, fact.better]);
    }
    case 'total':
      return told(message('faraway.why.total', fames), only(choice.best, choice.played));
    case 'late':
    case 'early':
      return told(message(`faraway.why.${fact.is}`, { card: regionName(fact.card), ...fames }));
    case 'missed':
      return told(message('faraway.why.missed', { card: regionName(fact.card), ...shares }));
    case 'rival': {
      const { gift } = fact;
      const left =
        gift && told(message('faraway.why.left', { card: nameOf(gift.card), name: names[gift.to] }), [gift.card]);
      return inARow(left ?? false, told(message('faraway.why.rival', { fame: fames.less })));
    }
  }
}
