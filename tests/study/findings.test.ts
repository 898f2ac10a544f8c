import { describe, expect, it } from 'vitest';
import { sampleGame } from '../../scripts/drive/records';
import { range, sum } from '../../src-main/base/lists';
import { rules as faraway } from '../../src-main/games/faraway/rules';
import { findingsOf } from '../../src-main/study/findings';

describe('findings', () => {
  /** A worth is a chance or a verdict, perhaps with a lead. */
  function rating(type, given) {
    const [worth, lead = 0] = [given].flat();
    const proven = typeof worth === 'string' ? worth : null;
    const winChance = { win: 1, loss: 0, none: 0.4 }[worth] ?? worth;
    return { move: { type }, winChance, proven, lead, isLeadForced: proven !== null };
  }
  function made(seat, playedWorth, bestWorth = playedWorth, type = 'collect') {
    const [played, best] = [rating(type, playedWorth), rating(type, bestWorth)];
    const gaveUpWin = best.proven && best.proven === 'win' && played.proven !== 'win';
    return { seat, chosenBefore: type === 'explore' ? seat : null, played, best, runnerUp: null, gaveUpWin };
  }
  const start = sampleGame({}).present.state;
  const duel = (moves, end = start) => findingsOf(faraway, start, moves, end);

  it('leave gaps open, and end on the result', () => {
    const end = sampleGame({ moves: 32 }).present.state;
    const { winner, scores } = faraway.result(end);
    const { chances, forcedWins } = duel([null, null, made(1, 'win'), null, null], end);
    expect(chances).toEqual([null, null, [0, 1], [0, 1], null, [1 - winner, winner]]);
    expect(forcedWins).toEqual([{ seat: 1, from: 2, isExactStart: false, givenAway: null }]);
    expect(duel([made(1, 'win')], end).leads[1]).toEqual([scores[0] - scores[1], scores[1] - scores[0]]);
    expect(duel([])).toMatchObject({ moves: [], chances: [null], mistakes: [], forcedWins: [] });
  });

  it('do not hand a win back because the second to choose could not see it given away', () => {
    const { forcedWins, chances } = duel([made(0, 'none', 'win', 'explore'), made(1, 'loss', 'loss', 'explore')]);
    expect(forcedWins).toEqual([{ seat: 0, from: 0, isExactStart: true, givenAway: 0 }]);
    expect(chances[1]).toEqual([0.4, 0.6]);
  });

  it('show the lead that a reveal has brought', () => {
    const moves = [made(0, ['loss', -9], ['loss', -9], 'explore'), made(1, ['win', 2], ['win', 2], 'explore')];
    expect(duel([...moves, made(1, ['win', 11])]).leads.map(([, second]) => second)).toEqual([9, 2, 11, 11]);
  });

  it('share the rest by the others’ own latest estimates', () => {
    const moves = [made(0, 0.6), made(1, 0.2), made(2, 0.1, 0.2)];
    const three = sampleGame({ players: 3 }).present.state;
    const { chances, forcedWins } = findingsOf(faraway, three, moves, three);
    expect(chances[2]).toEqual([0.6, 0.2, 0.2].map((chance) => expect.closeTo(chance)));
    for (const all of chances) expect(sum(all)).toBeCloseTo(1);
    expect(forcedWins).toBeNull();
  });

  it('take no noise for a mistake, and put a win given away first', () => {
    expect(duel([made(0, [0.5, 1], [0.56, 4]), made(1, 'loss', 0.3)]).mistakes).toEqual([]);
    const blunders = range(3).map((i) => made(i % 2, 0.01, 0.9 + i / 100));
    expect(duel([made(0, 'none', 'win'), ...blunders]).mistakes).toEqual([0, 3, 2, 1]);
  });

  it('price the moves of a game that is decided, and name each player’s best find', () => {
    const find = { ...made(1, ['win', 30]), runnerUp: rating('collect', ['win', 21]) };
    const { mistakes, standings } = duel([made(0, ['loss', -30], ['loss', -12]), find, made(0, [0, -31], [0, -30])]);
    expect(mistakes).toEqual([0]);
    expect(standings).toMatchObject([
      { lost: { amount: 19, isExact: false }, split: null, bestFind: null },
      { lost: { amount: 0, isExact: true }, accuracy: 1, bestFind: { index: 1, amount: 9, isExact: true } },
    ]);
  });
});
