import { describe, expect, it } from 'vitest';
import { sampleGame } from '../../../scripts/drive/records';
import { range } from '../../../src-main/base/lists';
import { rules as faraway } from '../../../src-main/games/faraway/rules';
import { offer } from '../../../src-main/games/faraway/rules/state';
import { findingsOf } from '../../../src-main/study/findings';
import { followLine } from '../../../src-main/study/follow-line';
import { ownAnalyst, review, sharedAnalyst, signal, stateOf } from '../../support/analyst';
import { closeGame, turnsOf } from './close-game';
import { leadOfMove, moveWins, showingFirst, winsByForce } from './exhaustive';

const analyst = sharedAnalyst();

/** Few games reach a late round that hangs on the hidden choice. That of seed 82 does. */
const SEEDS = [...range(20), 82];

describe('a review of two-player Faraway', () => {
  it('agrees with an exhaustive search of the late rounds', async () => {
    const seen = new Set();
    for (const seed of SEEDS) {
      const turns = turnsOf(closeGame(seed).present).slice(seed < 3 ? 22 : 24);
      for (const [i, { seat, played, best, gaveUpWin }] of (await review(analyst, faraway, turns, 9000)).entries()) {
        const { before, move } = turns[i];
        const canWin = faraway.legal(before).some((one) => moveWins(before, one));
        const playedWins = moveWins(before, move);
        expect(gaveUpWin, `seed ${seed}, turn ${i}`).toBe(canWin && !playedWins);
        expect([played.proven === 'win', best.proven === 'win']).toEqual([playedWins, canWin]);
        expect(moveWins(before, best.move)).toBe(canWin);
        if (!playedWins && !played.isSolved) expect(played.winChance).toBeLessThanOrEqual(0.7);
        const isLost = winsByForce(showingFirst(before, 1 - seat), 1 - seat);
        expect(best.proven === 'loss').toBe(isLost);
        expect(Boolean(best.isOpen)).toBe(!canWin && !isLost);
        expect(Boolean(best.isSolved)).toBe(!canWin && !isLost);
        const leads = faraway.legal(before).map((one) => leadOfMove(before, one));
        expect([played, best]).toMatchObject([
          { lead: leadOfMove(before, move), isLeadForced: true },
          // An exact chance counts for more than a lead.
          { lead: best.isSolved ? leadOfMove(before, best.move) : Math.max(...leads), isLeadForced: true },
        ]);
        seen.add(`${move.type} ${before.done} ${gaveUpWin}`).add(best.proven);
      }
    }
    const gaveUp = ['explore 0 true', 'explore 1 true', 'collect 0 true', 'collect 1 true'];
    expect([...seen]).toEqual(expect.arrayContaining([...gaveUp, 'win', 'loss', 'none']));
  });

  it('finds the stretches of forced wins that an exhaustive search does', async () => {
    let givenAway = 0;
    for (const seed of SEEDS) {
      const turns = turnsOf(closeGame(seed).present).slice(24);
      const { forcedWins } = findingsOf(
        faraway,
        turns[0].before,
        await review(analyst, faraway, turns, 9000),
        turns[0].before,
      );
      // A seat that has chosen is bound by its card; one that has not does not know the other's.
      const holds = ({ before }, seat) =>
        winsByForce(before.players[seat].chosen === null ? showingFirst(before, seat) : before, seat);
      const claimed = (index) =>
        forcedWins
          .filter(({ from, givenAway }) => from <= index && index <= (givenAway ?? Infinity))
          .map(({ seat }) => seat);
      expect(
        turns.map((_, i) => claimed(i)),
        `seed ${seed}`,
      ).toEqual(turns.map((turn) => [0, 1].filter((seat) => holds(turn, seat))));
      expect(forcedWins.every(({ isExactStart }) => isExactStart)).toBe(true);
      givenAway += forcedWins.filter((stretch) => stretch.givenAway !== null).length;
    }
    expect(givenAway).toBeGreaterThan(10);
  });

  it('leaves unsettled what it has no time for', async () => {
    const [first] = await review(analyst, faraway, turnsOf(sampleGame({ seed: 77, moves: 1 }).present), 1);
    expect(first).toMatchObject({ gaveUpWin: null, played: { proven: null } });
  });

  it('rates a keep in any order of its cards, and proves nothing before a reshuffle', async () => {
    const before = stateOf({ options: { advanced: true } });
    const move = { type: 'keep', cards: faraway.legal(before)[7].cards.toReversed() };
    const [{ played, best, gaveUpWin }] = await review(analyst, faraway, [{ before, move }], 200);
    expect([played.move, played.proven, best.proven, gaveUpWin]).toEqual([move, null, null, null]);
  });

  it('proves nothing with a dialect, and rates a sanctuary that was not drawn', async () => {
    const dialect = { refill: 'bottom', sanctuaries: 'any' };
    const turns = turnsOf(closeGame(1).present).map(({ before, move }) => ({ before: { ...before, dialect }, move }));
    const drawing = turns.findLast(({ before }) => offer(before).length > 0);
    const stray = { ...drawing, move: { ...drawing.move, sanctuary: drawing.before.sanctuaryDeck.at(-1) } };
    for (const { played, best, gaveUpWin } of await review(analyst, faraway, [stray, ...turns.slice(28)], 30))
      expect([played.proven, best.proven, gaveUpWin]).toEqual([null, null, null]);
  });
});

describe('a hint', () => {
  it('goes on to settle every move that it shows, with a line that ends at its lead', async () => {
    let secondWins = 0;
    for (let seed = 0; seed < 12; seed++) {
      const state = closeGame(seed).present.stateAt(24 + (seed % 4));
      const ratings = await analyst.rate(faraway, state, { thinkMs: 9000, signal });
      expect(ratings).toHaveLength(Math.min(5, faraway.legal(state).length));
      for (const { move, proven } of ratings) expect(proven).toMatch(moveWins(state, move) ? /win/ : /loss|none/);
      for (const { move, lead, isLeadForced, line } of ratings) {
        expect([lead, isLeadForced]).toEqual([leadOfMove(state, move), true]);
        const seat = faraway.toMove(state);
        const start = closeGame(seed).present.stateAt(24 + (seed % 4) - (faraway.chosenSoFar(state) ?? 0));
        const { scores } = faraway.result(followLine(faraway, start, line).end);
        expect([line[0], scores[seat] - scores[1 - seat]]).toEqual([{ seat, ...move }, lead]);
      }
      secondWins += Number(ratings[1].proven === 'win');
    }
    expect(secondWins).toBeGreaterThan(0);
  });

  it('is the same whichever card the other has chosen', async () => {
    const state = closeGame(3).present.stateAt(24);
    const hints = await Promise.all(
      faraway
        .legal(state)
        .map((secret) => ownAnalyst().rate(faraway, faraway.play(state, secret), { thinkMs: 9000, signal })),
    );
    const verdicts = (hint) =>
      new Map(hint.map(({ move, proven, winChance }) => [move.card, [proven, winChance.toFixed(1)]]));
    for (const hint of hints) expect(verdicts(hint)).toEqual(verdicts(hints[0]));
  });
});
