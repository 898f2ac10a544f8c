import { expect, it } from 'vitest';
import { Puzzling } from '../../src-main/players/practice';

const tried = (key, at, outcome, theme = 'win') => ({
  key,
  id: `${key}${at}`,
  at,
  outcome,
  theme,
  game: 'g',
  level: 'easy',
});
const puzzling = (tries, entries = []) => new Puzzling({ tries, entries }, 'g', 'win');

it('puts a skipped mistake behind the others', () => {
  const entries = [
    {
      id: 'x',
      game: 'g',
      mistakes: [
        { key: 'a', index: 1 },
        { key: 'b', index: 2 },
      ],
    },
  ];
  const order = (tries) => puzzling(tries, entries).freshMistakes.map(({ key }) => key);
  expect([order([]), order([tried('a', 1, null, 'mistake')])]).toEqual([
    ['a', 'b'],
    ['b', 'a'],
  ]);
});

it('lets a failed puzzle that was skipped wait for three others again', () => {
  const tries = [tried('a', 1, 'failed'), ...['b', 'c', 'd'].map((key, i) => tried(key, 2 + i, 'solved'))];
  const due = { level: 'easy', now: 9 };
  expect(puzzling(tries).failed('win', due)).toBe('a1');
  expect(puzzling([...tries, tried('a', 5, null)]).failed('win', due)).toBeUndefined();
});
