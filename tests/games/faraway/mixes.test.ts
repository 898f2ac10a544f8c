// The exact play in positions that neither player can force.
import { dirname } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { range, sum } from '../../../src-main/base/lists';
import { dot } from '../../../src-main/base/matrix';
import { Random } from '../../../src-main/base/random';
import { masterOn } from '../../../src-main/games/faraway/bots/master';
import { solveMatrix, valueOf } from '../../../src-main/games/faraway/bots/master/matrix-game';
import { Search } from '../../../src-main/games/faraway/bots/master/search';
import { rules as faraway } from '../../../src-main/games/faraway/rules';
import { fromView } from '../../../src-main/games/faraway/rules/view';
import { CLI, fixtureLines } from '../../support/files';
import { resultOf, showingFirst } from './exhaustive';

const random = new Random(1);
const search = await Search.start(2, random, dirname(CLI));
afterAll(() => search.close());
const master = masterOn(search, { random, threads: 2 });

/** From another solver, with the chance of each card against each of the other's. */
const POSITIONS = fixtureLines('faraway-mixes.jsonl');
const LATE = POSITIONS.filter(({ view }) => view.round > 5);

async function ask(view, legal, { analyse, signal = new AbortController().signal } = {}) {
  let candidates;
  const thinking = { deadline: performance.now() + 1e7, signal, suggest: (told) => (candidates = told) };
  const answer = await master.think({ game: 'faraway', seat: view.toMove, view, legal, analyse }, thinking);
  return { ...answer, byMove: legal.map((move) => candidates.find((one) => one.move === move)) };
}

const securedBy = (mix, matrix) =>
  Math.min(
    ...matrix[0].map((_, column) =>
      dot(
        mix,
        matrix.map((row) => row[column]),
      ),
    ),
  );

/** By trying every line on the engine, with no proof and no cut. */
function chanceIn(position, seat) {
  if (position.phase === 'over') return Number(resultOf(position).winner === seat);
  const state = showingFirst(position, seat);
  const next = (from) => faraway.legal(from).map((move) => faraway.play(from, move));
  if (state.phase === 'explore')
    return valueOf(next(state).map((chosen) => next(chosen).map((end) => chanceIn(end, seat))));
  return Math[faraway.toMove(state) === seat ? 'max' : 'min'](...next(state).map((after) => chanceIn(after, seat)));
}

describe('a matrix game', () => {
  it('is solved exactly: each side’s mix holds the other to the value', () => {
    const payoff = fc.oneof(
      fc.constantFrom(0, 1 / 3, 0.5, 1),
      fc.integer({ min: 0, max: 1000 }).map((n) => n / 1000),
    );
    const matrices = fc
      .integer({ min: 1, max: 3 })
      .chain((size) =>
        fc.array(fc.array(payoff, { minLength: size, maxLength: size }), { minLength: 1, maxLength: 3 }),
      );
    fc.assert(
      fc.property(matrices, (matrix) => {
        const { value, rows, columns } = solveMatrix(matrix);
        const most = Math.max(...matrix.map((row) => dot(row, columns)));
        expect([sum(rows), sum(columns), securedBy(rows, matrix), most]).toEqual(
          [1, 1, value, value].map((one) => expect.closeTo(one, 8)),
        );
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  it('is played without a card that another does better than', () => {
    expect(
      solveMatrix([
        [0, 0, 1],
        [1, 0, 1],
        [0, 1, 1],
      ]).rows,
    ).toEqual([0, 0.5, 0.5].map((one) => expect.closeTo(one, 8)));
  });
});

describe('`master`', () => {
  it.each(POSITIONS.map((one, i) => [i, one.view.round, one]))(
    'solves position %i, of round %i',
    async (_, __, { view, legal, matrix, value }) => {
      const answer = await ask(view, legal);
      expect([
        answer.value,
        securedBy(
          answer.byMove.map(({ share }) => share),
          matrix,
        ),
      ]).toEqual([expect.closeTo(value, 5), expect.closeTo(value, 5)]);
    },
  );

  it('gives the same in a hint', async () => {
    for (const { view, legal, matrix, value } of LATE) {
      const answer = await ask(view, legal, { analyse: {} });
      expect(answer).toMatchObject({ proven: 'none', value: expect.closeTo(value, 5) });
      expect(
        securedBy(
          answer.byMove.map(({ share }) => share),
          matrix,
        ),
      ).toBeCloseTo(value, 5);
    }
  });

  it('plays each card as often as its share says', async () => {
    const { view, legal } = POSITIONS.find((one) => one.view.round === 7 && one.value > 0.6);
    const answers = [];
    while (answers.length < 800) answers.push(await ask(view, legal));
    legal.forEach((move, i) => {
      const played = answers.filter((answer) => answer.move === move).length / answers.length;
      expect(Math.abs(played - answers[0].byMove[i].share)).toBeLessThan(0.08);
    });
  });

  it('collects for the best exact chance', async () => {
    const reveals = POSITIONS.filter(({ view }) => view.round === 6).flatMap(({ view, legal, matrix }) =>
      range(9).flatMap((cell) => {
        const [row, column] = [Math.floor(cell / 3), cell % 3];
        const chosen = faraway.play(showingFirst(fromView(view), view.toMove), legal[row]);
        return matrix[row][column] % 1 > 0 ? [faraway.play(chosen, faraway.legal(chosen)[column])] : [];
      }),
    );
    expect(reveals.length).toBeGreaterThan(0);
    for (const state of reveals) {
      const [seat, legal] = [faraway.toMove(state), faraway.legal(state)];
      const chances = legal.map((move) => chanceIn(faraway.play(state, move), seat));
      const { move, byMove } = await ask(faraway.view(state, seat), legal);
      expect(byMove.map(({ winChance }) => winChance)).toEqual(chances.map((one) => expect.closeTo(one, 8)));
      expect(chances[legal.indexOf(move)]).toBeCloseTo(Math.max(...chances), 8);
    }
  });

  it('claims no value when it is stopped first', async () => {
    const [{ view, legal }] = LATE;
    expect((await ask(view, legal, { signal: AbortSignal.abort() })).value).toBeUndefined();
  });
});
