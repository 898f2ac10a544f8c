import { expect, it } from 'vitest';
import { translate } from '@shared/catalogues';
import { ideaWords } from '@shared/habits';
import { LANGUAGES } from '@shared/language';
import { splitWords } from '@shared/luck';
import { message } from '@shared/message';
import { english } from '@shared/translate';
import { range } from '../../src-main/base/lists';
import { Random } from '../../src-main/base/random';
import { GAMES, moduleOf } from '../../src-main/games/lookup';
import { habitsOf } from '../../src-main/study/habits';
import { lessonsOf } from '../../src-main/study/lessons';

const gamesWith = (costs) =>
  costs.map((cost, i) => ({
    id: `game ${i}`,
    accuracy: 0.5,
    ideas: cost ? [{ idea: 'climb', cost, index: i, price: cost / 2 }] : [],
  }));

it('says when there are too few games for a habit, and for its trend', () => {
  expect(habitsOf(gamesWith([4, 0, 8, 0]))).toEqual({
    games: 4,
    isEnough: false,
    accuracy: 0.5,
    habits: [{ idea: 'climb', cost: 3, games: 2, trend: null, worst: { id: 'game 2', index: 2, price: 4 } }],
  });
  expect(habitsOf(gamesWith([4, 0, 8, 0, 1])).isEnough).toBe(true);
});

it('sees a trend where there is one, and seldom where there is none', () => {
  const trendOf = (costs) => habitsOf(gamesWith(costs)).habits[0]?.trend;
  expect(trendOf([12, 9, 14, 10, 4, 0, 5, 0])).toBe('falling');
  expect(trendOf([4, 0, 5, 0, 12, 9, 14, 10])).toBe('rising');
  const random = new Random(1);
  const steady = range(500).filter(() => trendOf(range(16).map(() => 5 * random.below(3))) === 'steady');
  expect(steady.length).toBeGreaterThan(425);
});

it('forgets a habit after thirty games without it', () => {
  expect(habitsOf(gamesWith([9, ...Array(30).fill(0)])).habits).toEqual([]);
});

it('gives at most three lessons, and each learner one before anybody a second', () => {
  const mistake = (seat, idea, price) => ({
    seat,
    played: { lead: -price, winChance: 0.5, proven: null },
    best: { lead: 0, winChance: 0.5, proven: null },
    reason: { idea, isDeep: false },
  });
  const moves = [
    mistake(0, 'climb', 4),
    mistake(0, 'needs', 8),
    mistake(0, 'climb', 6),
    mistake(0, 'count', 7),
    mistake(1, 'pick', 4),
    mistake(2, 'rival', 30),
  ];
  expect(lessonsOf([0, 1], moves, moduleOf('faraway').coach)).toEqual([
    { seat: 0, idea: 'climb', cost: 10, moves: [2, 0] },
    { seat: 1, idea: 'pick', cost: 4, moves: [4] },
    { seat: 0, idea: 'needs', cost: 8, moves: [1] },
  ]);
});

it('tells luck and moves so that they add up', () => {
  const amountOf = (n) => message('faraway.amount', { n, amount: n });
  expect(english(splitWords({ result: -12, luck: -9.5, moves: -2.5 }, 'Mara', 2, amountOf))).toBe(
    'Mara lost by 12 fame. The deal and the draws cost 9 fame. The moves cost 3 fame more than theirs.',
  );
});

it.each(LANGUAGES)('has the words of every idea in %s', (language) => {
  for (const { rules, coach } of GAMES)
    for (const idea of coach.ideas)
      for (const part of ['name', 'lesson', 'advice', 'gain', 'loss'])
        expect(translate(language, ideaWords(rules.id, idea, part, { name: 'A', n: 2, amount: 3 }))).not.toMatch(
          /ideas\.|[{}]/,
        );
});
