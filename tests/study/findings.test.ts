import { describe, expect, it } from 'vitest';
import { sampleGame } from '../../scripts/drive/records';
import { range, sum } from '../../src-main/base/lists';
import { rules as faraway } from '../../src-main/games/faraway/rules';
import { findingsOf } from '../../src-main/study/findings';

describe('findings', () => {
  const rating = (type, worth) => ({
    move: { type },
    winChance: { win: 1, loss: 0, none: 0.4 }[worth] ?? worth,
    proven: typeof worth === 'string' ? worth : null,
  });
  const made = (seat, played, best = played, type = 'collect') => ({
    seat,
    chosenBefore: type === 'explore' ? seat : null,
    played: rating(type, played),
    best: rating(type, best),
    gaveUpWin: typeof best === 'string' ? best === 'win' && played !== 'win' : null,
  });
  const duel = (moves, result = null) => findingsOf(faraway, sampleGame({}).history.state, moves, result);

  it('leave gaps open, and end on the result', () => {
    const { chances, forcedWins } = duel([null, null, made(1, 'win'), null, null], { winner: 1, scores: [] });
    expect(chances).toEqual([null, null, [0, 1], [0, 1], null, [0, 1]]);
    expect(forcedWins).toEqual([{ seat: 1, from: 2, isExactStart: false, givenAway: null }]);
    expect(duel([])).toEqual({ moves: [], chances: [null], costliest: [], forcedWins: [] });
  });

  it('do not hand a win back because the second to choose could not see it given away', () => {
    const { forcedWins, chances } = duel([made(0, 'none', 'win', 'explore'), made(1, 'loss', 'loss', 'explore')]);
    expect(forcedWins).toEqual([{ seat: 0, from: 0, isExactStart: true, givenAway: 0 }]);
    expect(chances[1]).toEqual([0.4, 0.6]);
  });

  it('share the rest by the others’ own latest estimates', () => {
    const moves = [made(0, 0.6), made(1, 0.2), made(2, 0.1, 0.2)];
    const { chances, forcedWins } = findingsOf(faraway, sampleGame({ players: 3 }).history.state, moves, null);
    expect(chances[2]).toEqual([0.6, 0.2, 0.2].map((chance) => expect.closeTo(chance)));
    for (const all of chances) expect(sum(all)).toBeCloseTo(1);
    expect(forcedWins).toBeNull();
  });

  it('name at most five costly moves, no noise, and every win given away', () => {
    expect(duel([made(0, 0.5, 0.56), made(1, 'loss', 0.3)]).costliest).toEqual([]);
    const blunders = range(6).map((i) => made(i % 2, 0.01, 0.9 + i / 100));
    expect(duel([made(0, 'none', 'win'), ...blunders]).costliest).toEqual([6, 5, 4, 3, 0]);
  });
});
