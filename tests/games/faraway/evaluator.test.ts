import { dirname } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { cardsInPlay } from '@shared/games/faraway/cards';
import { bestOf, range, sum } from '../../../src-main/base/lists';
import { Random } from '../../../src-main/base/random';
import { guessFrom } from '../../../src-main/games/faraway/bots/guess';
import { Knowledge } from '../../../src-main/games/faraway/bots/knowledge';
import { kernelId } from '../../../src-main/games/faraway/bots/master/card-table';
import { glanceAt, openingOf } from '../../../src-main/games/faraway/bots/master/openings';
import { sample } from '../../../src-main/games/faraway/bots/master/sampled';
import { Search } from '../../../src-main/games/faraway/bots/master/search';
import { FIRST_SANCTUARY_ID, ROOM_SEATS, ROOMS, SEAT_BYTES } from '../../../src-main/games/faraway/kernel/layout';
import { rules as faraway } from '../../../src-main/games/faraway/rules';
import { leadOf } from '../../../src-main/games/faraway/rules/scoring';
import { CLI } from '../../support/files';

const random = new Random(1);
const search = await Search.start(1, random, dirname(CLI));
afterAll(() => search.close());
const UNHURRIED = { until: Infinity, signal: new AbortController().signal };
const mean = (values) => sum(values) / values.length;

const withoutTaken = (view) => ({ ...view, players: view.players.map((player) => ({ ...player, taken: undefined })) });

function questionAt(state, tell = (view) => view) {
  const seat = faraway.toMove(state);
  const known = new Knowledge(random).stateOf(tell(faraway.view(state, seat)), seat);
  return { search, state: known, seat, legal: faraway.legal(state) };
}

function favourite(state) {
  const { state: known, seat, legal } = questionAt(state);
  const fames = glanceAt(search, known, seat, legal);
  return bestOf(legal, (move) => fames[legal.indexOf(move)]);
}

/** Every position of a game in which all follow the evaluator. */
function gameOf(players, variants, advanced = false) {
  const states = [faraway.start(faraway.deal(players, { advanced, variants }, random), players)];
  while (states.at(-1).phase !== 'over') states.push(faraway.play(states.at(-1), favourite(states.at(-1))));
  return states;
}

describe('a play-out', () => {
  /** The cards that the last play-out left to a player, by their ids in the kernel. */
  function cardsAfterPlayOut(player) {
    const address = ROOMS + ROOM_SEATS + player * SEAT_BYTES;
    const bytes = new Uint8Array(search.kernel.memory.buffer, address, 24);
    const [set] = new BigUint64Array(search.kernel.memory.buffer, address + 8, 1);
    const listAt = (at) => [...bytes.slice(at, at + 8)].filter(Boolean).map((byte) => byte - 1);
    const sanctuaries = range(64).flatMap((bit) => ((set >> BigInt(bit)) & 1n ? FIRST_SANCTUARY_ID + bit : []));
    return { regions: listAt(0).reverse(), all: [...listAt(0), ...listAt(16), ...sanctuaries] };
  }

  /** The end that the engine reaches with just those cards, if it can. */
  function endWith(state, cards) {
    const count = ({ hand, regions, sanctuaries }) => hand.length + regions.length + sanctuaries.length;
    if (state.phase === 'over')
      return state.players.every((one, seat) => count(one) === cards[seat].all.length) && state;
    const { regions, all } = cards[faraway.toMove(state)];
    const isHeld = (card) => card === null || all.includes(kernelId(card));
    const fits = ({ type, card, cards: kept = [], region = null, sanctuary = null }) =>
      type === 'explore' ? kernelId(card) === regions[state.round - 1] : [...kept, region, sanctuary].every(isHeld);
    return faraway
      .legal(state)
      .reduce((end, move) => end || (fits(move) && endWith(faraway.play(state, move), cards)), false);
  }

  it.each([
    [2, [], false],
    [3, ['stars'], true],
    [5, ['below'], false],
    [7, ['below', 'stars'], false],
  ])('among %i with %j is a game that the engine plays and scores alike', (players, variants, advanced) => {
    const { kernel, calls } = search;
    const states = range(3).flatMap(() => gameOf(players, variants, advanced));
    // A choice of cards starts over in a play-out, and a deck that is reshuffled is guessed.
    const fair = states.filter(({ phase, done }) => phase === 'collect' || (phase !== 'over' && done === 0));
    for (const state of fair.map((one) => ({ ...one, reshuffle: null }))) {
      const seat = faraway.toMove(state);
      const move = random.pick(faraway.legal(state));
      kernel.load(state, seat);
      kernel.loadOpenings([openingOf(state, seat, move)]);
      calls.beginSearch(1, 127);
      calls.sample(1, 1, 7);
      const cards = range(players).map((other) => cardsAfterPlayOut(other === seat ? 0 : other + Number(other < seat)));
      const end = endWith(faraway.play(state, move), cards);
      expect(end, JSON.stringify({ state, move })).toBeTruthy();
      expect(kernel.tally(0, 0)).toMatchObject({
        chance: Number(faraway.result(end).winner === seat),
        lead: leadOf(end, seat),
      });
    }
  });
});

describe('the evaluator', () => {
  it('gives a move the same fame whichever were weighed before it', () => {
    for (const state of gameOf(4, ['below', 'stars'], true).slice(0, -1)) {
      const { state: known, seat, legal } = questionAt(state);
      const alone = legal.map((move) => glanceAt(search, known, seat, [move])[0]);
      expect(glanceAt(search, known, seat, legal.toReversed()).reverse()).toEqual(alone);
    }
  });

  it('expects less of a quest once the cards that could meet it are gone', () => {
    const [state] = gameOf(2, ['closed']);
    const hand = [67, 65, 50]; // Each needs four or five stones.
    const others = cardsInPlay(state).regions.filter((card) => ![...hand, ...state.centre].includes(card));
    const [stones, none] = [
      [0, 1, 3, 5, 16, 22, 23, 27, 29, 31, 37, 38, 42, 44, 49, 54],
      [4, 7, 11, 13, 15, 17, 18, 25, 28, 33, 34, 40, 47, 52, 53, 60],
    ].map((gone) => {
      const discarded = gone.filter((card) => others.includes(card));
      const question = questionAt({
        ...state,
        discarded,
        players: state.players.with(0, { ...state.players[0], hand }),
      });
      return Math.max(...glanceAt(search, question.state, 0, question.legal));
    });
    expect(stones).toBeLessThan(none - 2);
  });
});

describe('with closed hands', () => {
  it.each([
    [2, [], false, (view) => view],
    [2, [], false, withoutTaken],
    [4, ['stars'], true, withoutTaken],
    [7, ['below'], false, (view) => view],
  ])('the chances and leads among %i with %j are honest (case %#)', async (players, variants, advanced, tell) => {
    const calls = [];
    for (let game = 0; game < 600 / players; game++) {
      const states = gameOf(players, ['closed', ...variants], advanced);
      // All seats of one phase, so that the luck of the deal cancels out.
      const first = players * random.below((states.length - 1) / players);
      for (const state of states.slice(first, first + players)) {
        const [question, end] = [questionAt(state, tell), states.at(-1)];
        const [called] = (
          await sample({ ...question, legal: [favourite(state)] }, UNHURRIED, { playOuts: 16, rated: 1 })
        ).moves;
        calls.push({
          ...called,
          won: Number(faraway.result(end).winner === question.seat),
          came: leadOf(end, question.seat),
        });
      }
    }
    expect(Math.abs(mean(calls.map(({ chance, won }) => chance - won)))).toBeLessThan(0.03);
    expect(Math.abs(mean(calls.map(({ lead, came }) => lead - came)))).toBeLessThan(1.5);
    const squaredError = (chanceOf) => mean(calls.map((call) => (chanceOf(call) - call.won) ** 2));
    expect(squaredError(({ chance }) => chance)).toBeLessThan(0.85 * squaredError(() => 1 / players));
  });

  it('a seat that is behind gives up fame for a chance, and wins more often by it', async () => {
    const gains = [];
    while (gains.length < 12) {
      const state = gameOf(2, ['closed']).find(({ round }) => round === 8);
      const question = questionAt(state);
      const { moves } = await sample(question, UNHURRIED, { playOuts: 1500, rated: 3 });
      const [gamble, safe] = [moves[0], bestOf(moves, ({ lead }) => lead)];
      if (gamble.chance > 0.5 || gamble.lead > safe.lead - 0.2) continue;
      const wins = (deal, { move }) => {
        let now = faraway.play(deal, move);
        while (now.phase !== 'over') now = faraway.play(now, favourite(now));
        return Number(faraway.result(now).winner === question.seat);
      };
      const rival = 1 - question.seat;
      const deals = range(60).map(() => {
        const { sanctuaryDeck } = guessFrom(faraway.view(state, rival), random);
        return { ...state, sanctuaryDeck };
      });
      gains.push(mean(deals.map((deal) => wins(deal, gamble) - wins(deal, safe))));
    }
    expect(mean(gains)).toBeGreaterThan(0.02);
  });
});
