import { describe, expect, it } from 'vitest';
import { translate } from '@shared/catalogues';
import { heightOf } from '@shared/games/faraway/cards';
import { LANGUAGES } from '@shared/language';
import { english, isKnownMessage } from '@shared/translate';
import { moveInStyle, plantedGame, STYLES } from '../../../scripts/drive/planted';
import { range, sum, without } from '../../../src-main/base/lists';
import { Random } from '../../../src-main/base/random';
import { Knowledge } from '../../../src-main/games/faraway/bots/knowledge';
import { coach } from '../../../src-main/games/faraway/coach';
import { rules as faraway } from '../../../src-main/games/faraway/rules';
import { scoreTableau } from '../../../src-main/games/faraway/rules/scoring';
import { offer } from '../../../src-main/games/faraway/rules/state';
import { isMistake } from '../../../src-main/study/cost';
import { Explainer } from '../../../src-main/study/explainer';
import { findingsOf } from '../../../src-main/study/findings';
import { flawsOf, habitsOf } from '../../../src-main/study/habits';
import { judge } from '../../../src-main/study/judge';
import { signal, stateOf } from '../../support/analyst';
import { startCountingAnalyst } from '../../support/counting-analyst';
import { turnsOf } from './close-game';

const countingAnalyst = await startCountingAnalyst();

const CLOSED = { variants: ['closed'] };
const mean = (values) => sum(values) / values.length;

/** The seats in `explained` get reasons. */
async function reviewOf(game, explained = [0]) {
  const explainer = new Explainer(countingAnalyst, faraway, game.names);
  const moves = [];
  for (const turn of turnsOf(game.present)) {
    const review = judge(faraway, turn, await countingAnalyst.rate(faraway, turn.before, turn));
    const isWanted = explained.includes(review.seat) && isMistake(review, coach);
    moves.push({
      ...review,
      ...turn,
      reason: isWanted ? await explainer.reasonFor(turn.before, review, signal) : null,
    });
  }
  return findingsOf(faraway, game.tree.start.after, moves, game.present.state);
}

async function reviewsOf(style, samples, explained = undefined) {
  const all = [];
  for (const sample of samples) all.push(await reviewOf(plantedGame(sample, style), explained));
  return all;
}

describe('the figures of a reason', () => {
  /** On the real engine, with the hidden cards dealt anew each time. */
  function endsAfter(before, move, count) {
    const seat = faraway.toMove(before);
    return range(count).map((seed) => {
      const random = new Random(seed, 7);
      const { remembered, ...guess } = new Knowledge(random).stateOf(faraway.view(before, seat), seat);
      expect(remembered).toBeDefined();
      // Those who chose before us did so unseen.
      const order = [seat, ...without(guess.order, seat)];
      let state = faraway.play(guess.phase === 'explore' ? { ...guess, order, done: 0 } : guess, move);
      const draws = [];
      while (state.phase !== 'over') {
        if (faraway.toMove(state) === seat && offer(state).length > 0) draws.push(offer(state).length);
        state = faraway.play(state, moveInStyle(state, random));
      }
      const row = state.players[seat];
      const { regions, sanctuaries, total } = scoreTableau(row);
      return {
        row,
        draws,
        total,
        scoreOf: (card) => [...regions, ...sanctuaries].find((one) => one.card === card),
      };
    });
  }
  const fameOf = (card) => (end) => end.scoreOf(card)?.fame ?? 0;
  const isMet = (card) => (end) => Number(end.scoreOf(card)?.unmet.length === 0);
  const helpOf = (card) => (end) =>
    end.total - fameOf(card)(end) - scoreTableau({ ...end.row, regions: without(end.row.regions, card) }).total;

  /** What is measured after the move played and after the better one, and how far from that the figure may be. */
  const MEASURES = {
    finds: () => [(end) => end.draws.length, null, 0.3],
    unlikely: ({ card }) => [isMet(card), null, 0.15],
    starved: ({ card }) => [isMet(card), null, 0.15],
    counts: ({ card }) => [fameOf(card), null, 1.5],
    poorer: ({ card, better }) => [fameOf(card), fameOf(better), 2],
    late: ({ card }) => [fameOf(card), null, 2],
    early: ({ card }) => [helpOf(card), null, 2],
  };

  it('agree with games on the real engine', async () => {
    const left = new Map(Object.keys(MEASURES).map((is) => [is, 2]));
    const misses = [];
    for (let seed = 0; left.size > 0; seed++) {
      expect(seed, [...left.keys()].join()).toBeLessThan(60);
      const { moves } = await reviewOf(plantedGame({ seed, players: 2, options: CLOSED }, STYLES.careless), []);
      for (const { before, played, best } of moves.filter((one) => isMistake(one, coach) && one.before.round > 2)) {
        const { fact } = await countingAnalyst.compare(faraway, before, { move: played.move, versus: best.move });
        if (!left.has(fact?.is)) continue;
        if (left.set(fact.is, left.get(fact.is) - 1).get(fact.is) === 0) left.delete(fact.is);
        const [less, more, doubt] = MEASURES[fact.is](fact);
        misses.push(Math.abs(mean(endsAfter(before, played.move, 120).map(less)) - fact.less) / doubt);
        misses.push(Math.abs(mean(endsAfter(before, best.move, 120).map(more ?? less)) - fact.more) / doubt);
      }
    }
    // Where a later choice is close, the two kinds of player may part ways.
    expect(misses.filter((miss) => miss >= 1).length).toBeLessThanOrEqual(0.1 * misses.length);
    expect(Math.max(...misses)).toBeLessThan(3);
  });
});

describe('a reason', () => {
  const rating = (move, lead, more = {}) => ({
    move,
    lead,
    winChance: 0.5,
    proven: null,
    isLeadForced: false,
    ...more,
  });
  const reasonIn = (before, played, best, evidence) =>
    coach.reasonFor({ before, seat: faraway.toMove(before), names: [...'ABCDEFG'], played, best, evidence });

  it('is there for at least 95% of the mistakes in every kind of game, in every language', async () => {
    const kinds = [[], ['closed'], without(faraway.variants, 'closed'), faraway.variants];
    const samples = range(8).map((seed) => ({
      seed,
      players: [2, 3, 7, 4][(seed + (seed >> 2)) % 4] - Number(seed === 5),
      options: { variants: kinds[seed % 4], advanced: seed % 3 === 0 },
    }));
    const mistakes = (await reviewsOf(STYLES.careless, samples)).flatMap(({ moves }) =>
      moves.filter(({ reason }) => reason),
    );
    for (const { reason, before, seat } of mistakes) {
      expect(coach.ideas).toContain(reason.idea);
      expect(isKnownMessage(reason.why)).toBe(true);
      for (const language of LANGUAGES)
        expect(translate(language, reason.why)).not.toMatch(/NaN|undefined|[{}]|faraway\./);
      const { players, centre, offer: drawn, sanctuaryDeck } = faraway.view(before, seat);
      const inSight = [
        ...centre,
        ...drawn,
        ...sanctuaryDeck,
        ...players.flatMap(({ hand, regions, sanctuaries }) => [...hand, ...regions, ...sanctuaries]),
      ];
      expect(inSight).toEqual(expect.arrayContaining(reason.cards));
    }
    const bare = mistakes.filter(({ reason }) => /price|chances/.test(reason.why.key));
    expect(mistakes.length).toBeGreaterThan(25);
    expect(bare.length).toBeLessThanOrEqual(0.05 * mistakes.length);
  });

  it('does not depend on a card that the player could not see', async () => {
    const before = stateOf({ seed: 3, players: 3, moves: 18, options: CLOSED });
    const other = {
      ...before,
      regionDeck: before.regionDeck.toReversed(),
      sanctuaryDeck: before.sanctuaryDeck.toReversed(),
    };
    const [move, versus] = faraway.legal(before);
    const [one, two] = [
      await countingAnalyst.compare(faraway, before, { move, versus }),
      await countingAnalyst.compare(faraway, other, { move, versus }),
    ];
    expect(two).toEqual(one);
  });

  it('says of a quest what it needs and lacks', () => {
    const start = stateOf({ options: CLOSED });
    const [quest, other] = [31, 22];
    const players = start.players.with(0, {
      hand: [quest, other, 0],
      regions: [2, 8, 9],
      sanctuaries: [],
      chosen: null,
    });
    const before = { ...start, round: 4, players, order: [0, 1] };
    const [played, best] = [rating({ type: 'explore', card: quest }, -2), rating({ type: 'explore', card: other }, 4)];
    const fact = { is: 'unlikely', card: quest, less: 0.27, more: 0 };
    const { why, cards } = reasonIn(before, played, best, { gain: 6, idea: 'needs', fact });
    expect(english(why)).toBe(
      'Card 32 needs 3 stones, and 2 are still missing. With 4 cards to come, it is met in about 3 games of 10. In all, the better move is worth about 6 fame more.',
    );
    expect(cards.map(heightOf)).toEqual([32]);
  });

  it('is marked, and makes no lesson, if only a proof shows the mistake', () => {
    const before = stateOf({ moves: 8 });
    const [worse, better] = faraway.legal(before);
    const forced = { isLeadForced: true };
    const [played, best] = [
      rating(worse, -3, { ...forced, proven: 'loss' }),
      rating(better, 5, { ...forced, proven: 'win' }),
    ];
    const lessonsWith = (gain) => {
      const reason = reasonIn(before, played, best, { gain, idea: 'climb', fact: { is: 'finds', less: 2, more: 3 } });
      const review = { seat: 0, chosenBefore: 0, played, best, runnerUp: null, gaveUpWin: true, reason };
      return [reason.isDeep, findingsOf(faraway, before, [review], before).lessons];
    };
    expect(lessonsWith(0.4)).toEqual([true, []]);
    expect(lessonsWith(5)).toEqual([false, [{ seat: 0, idea: 'climb', cost: 8, moves: [0] }]]);
  });

  it('names the tie-break where the game ends level and is lost', () => {
    const before = stateOf({ moves: 28 });
    const [worse, better] = faraway.legal(before);
    const [played, best] = [
      rating(worse, 0, { isLeadForced: true, proven: 'loss' }),
      rating(better, 1, { isLeadForced: true, proven: 'win' }),
    ];
    expect(reasonIn(before, played, best, { gain: 1, idea: 'count', fact: null })).toMatchObject({
      idea: 'tieBreak',
      isDeep: false,
    });
  });
});

describe.each([
  ['closed hands', { players: 2, options: CLOSED }],
  ['open hands among three', { players: 3 }],
])('with %s, the coach names a planted flaw first', (_, table) => {
  it.each([
    ['neverClimbs', 'climb'],
    ['hoardsQuests', 'needs'],
  ])('%s', async (style, idea) => {
    const reviews = await reviewsOf(
      STYLES[style],
      range(10).map((seed) => ({ seed, ...table })),
    );
    const { habits, isEnough } = habitsOf(reviews.map(({ moves }) => ({ id: '', ...flawsOf(0, moves, coach) })));
    expect([isEnough, habits[0].idea]).toEqual([true, idea]);
  });
});

it('splits a result into parts that add up, of which luck has a mean of zero even for a weak player', async () => {
  const samples = range(100).map((seed) => ({ seed, players: 2 + Number(seed % 4 === 0), options: CLOSED }));
  const reviews = await reviewsOf(STYLES.careless, samples, []);
  for (const { standings } of reviews) {
    for (const { split } of standings) expect(split.luck + split.moves).toBeCloseTo(split.result);
    expect(sum(standings.map(({ split }) => split.luck))).toBeCloseTo(0);
  }
  const meanOf = (part) => mean(reviews.map(({ standings }) => part(standings)));
  const error = Math.sqrt(meanOf(([{ split }]) => split.luck ** 2) / reviews.length);
  expect(Math.abs(meanOf(([{ split }]) => split.luck))).toBeLessThan(2.5 * error);
  expect(meanOf(([{ split }]) => split.moves)).toBeLessThan(-5 * error);
  expect(meanOf(([weak, sound]) => sound.accuracy - weak.accuracy)).toBeGreaterThan(0.1);
});
