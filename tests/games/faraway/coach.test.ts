// Each sentence of the coach is read as a reader would, and held to the score pads of the games that it speaks of.
import { expect, it } from 'vitest';
import { CARDS, heightOf, regionName } from '@shared/games/faraway/cards';
import { countOf, sanctuaryInBrief } from '@shared/games/faraway/words';
import { english } from '@shared/translate';
import { range } from '../../../src-main/base/lists';
import { Random } from '../../../src-main/base/random';
import { coach } from '../../../src-main/games/faraway/coach';
import { rules as faraway } from '../../../src-main/games/faraway/rules';
import { scoreTableau } from '../../../src-main/games/faraway/rules/scoring';
import { stateOf } from '../../support/analyst';

const NAMES = ['A', 'B', 'C'];

function comparisonOf(seed) {
  const random = new Random(seed);
  const before = stateOf({
    seed,
    options: { variants: seed % 3 ? [] : ['below', 'stars'] },
    players: 2 + (seed % 2),
    moves: (2 + (seed % 2)) * 4 + random.below(24),
  });
  const [played, best] = random.shuffled(faraway.legal(before));
  function endAfter(move) {
    let state = faraway.play(before, move);
    while (state.phase !== 'over') state = faraway.play(state, random.pick(faraway.legal(state)));
    return state;
  }
  if (!best) return [];
  const ends = { played: endAfter(played), best: endAfter(best), real: endAfter(played) };
  return { before, seat: faraway.toMove(before), names: NAMES, played: { move: played }, best: { move: best }, ends };
}

const cardsOf = ({ regions, sanctuaries }) => [...regions, ...sanctuaries];
const cardsIn = (move) => [move.card, move.region, move.sanctuary];
const isCalled = (name) => (card) =>
  CARDS[card].sanctuary ? name.key && english(sanctuaryInBrief(card)) === english(name) : regionName(card) === name;

function scoreIn(row, name) {
  const { regions, sanctuaries } = scoreTableau(row);
  return [...regions, ...sanctuaries].find(({ card }) => isCalled(name)(card));
}

function worthIn(row, name) {
  const card = cardsOf(row).find(isCalled(name));
  const others = (cards) => cards.filter((other) => other !== card);
  const rest = { regions: others(row.regions), sanctuaries: others(row.sanctuaries) };
  return card === undefined ? 'absent' : scoreTableau(row).total - scoreTableau(rest).total;
}

function totalsOf(end, seat) {
  const { scores } = faraway.result(end);
  return [scores[seat], Math.max(...scores.toSpliced(seat, 1))];
}

/** `about` is the card of the sentence before. */
function check({ key, values }, { before, seat, played, best, ends }, about) {
  const [, , first, second] = key.split('.');
  const end = { real: ends.real, line: ends.played }[first];
  const [row, better] = [end?.players[seat], ends.best.players[seat]];
  const claims = {
    unmet() {
      const told = scoreIn(row, values.card).unmet.map(({ symbol, needed, seen }) => [countOf(symbol, needed), seen]);
      expect(told).toContainEqual([values.things, values.seen]);
    },
    less: () => expect(scoreIn(row, values.card).fame).toBe(values.got),
    left() {
      const rival = NAMES.indexOf(values.name);
      expect(rival).not.toBe(seat);
      expect(worthIn(end.players[rival], values.card)).toBe(values.worth);
      expect(worthIn(ends.best.players[rival], values.card)).toBe('absent');
    },
    instead() {
      expect(cardsIn(played.move).filter(Number.isInteger).some(isCalled(values.card))).toBe(true);
      // A card that was taken and never laid is worth nothing.
      expect(worthIn(row, values.card)).toBeOneOf([values.worth, ...(values.worth === 0 ? ['absent'] : [])]);
    },
    scores() {
      expect(scoreIn(better, about).fame).toBe(values.fame);
      if (second !== 'better') expect(regionName(best.move.card)).toBe(values.better ?? about);
    },
    passed() {
      expect(cardsIn(best.move).filter(Number.isInteger).some(isCalled(values.card))).toBe(true);
      expect(worthIn(better, values.card)).toBe(values.worth);
    },
    missed: () => expect(worthIn(better, values.card)).toBe(values.worth),
    undrawn() {
      const { regions, sanctuaries } = before.players[seat];
      expect([values.low, values.previous]).toEqual([played.move.card, regions.at(-1)].map(regionName));
      expect(heightOf(played.move.card)).toBeLessThan(heightOf(regions.at(-1)));
      expect(isCalled(values.card)(better.sanctuaries[sanctuaries.length])).toBe(true);
      expect(worthIn(better, values.card)).toBe(values.worth);
    },
    totals: () => expect([...totalsOf(ends.played, seat), ...totalsOf(ends.best, seat)]).toEqual(Object.values(values)),
    tieBreak() {
      for (const [own, other] of [ends.played, ends.best].map((one) => totalsOf(one, seat))) expect(own).toBe(other);
      expect([ends.played, ends.best].map((one) => faraway.result(one).winner === seat)).toEqual([false, true]);
    },
  };
  claims[end ? second : first]();
  return end ? `${first} ${second}` : first;
}

it('what the coach says of a mistake is so', () => {
  const seen = new Set();
  for (const comparison of range(2500).flatMap(comparisonOf)) {
    const why = coach.why(comparison);
    if (!why) continue;
    const parts = why.key === 'both' ? [why.values.first, why.values.second] : [why];
    for (const part of parts) seen.add(check(part, comparison, parts[0].values?.card));
  }
  const ofEachGame = ['real', 'line'].flatMap((game) =>
    ['unmet', 'less', 'left', 'instead'].map((is) => `${game} ${is}`),
  );
  expect([...seen]).toEqual(expect.arrayContaining([...ofEachGame, 'scores', 'passed', 'missed', 'undrawn']));
});
