import { describe, expect, it } from 'vitest';
import { CARDS, printedNumber } from '@shared/games/faraway/cards';
import { sampleGame } from '../../../scripts/drive/records';
import { range } from '../../../src-main/base/lists';
import { rules as faraway } from '../../../src-main/games/faraway/rules';
import { checkCards } from '../../../src-main/games/faraway/rules/card-check';
import { prospects } from '../../../src-main/games/faraway/rules/prospects';
import { scoreTableau } from '../../../src-main/games/faraway/rules/scoring';
import { EXAMPLE } from '../../../src-renderer/games/faraway/rules-example';
import { fixtureLines } from '../../support/files';

const player = (regions, sanctuaries = [], hand = []) => ({ hand, regions, sanctuaries, chosen: null });
const position = (players, more) => ({
  round: players[0].regions.length,
  phase: 'collect',
  order: range(players.length),
  done: 0,
  players,
  centre: [60, 61, 62],
  regionDeck: [63, 64, 65],
  discarded: [],
  drafted: [],
  sanctuaryDeck: [70, 71, 72, 73, 74, 75],
  reshuffle: null,
  ...more,
});
const viewOf = (state) => faraway.view(state, null);

describe('scoring', () => {
  it('gives each card the fame that an independent scorer does', () => {
    for (const { regionFame, sanctuaryFame, total, ...tableau } of fixtureLines('faraway-scoring.jsonl')) {
      const column = scoreTableau(tableau);
      expect(column.regions.map(({ fame }) => fame)).toEqual(regionFame);
      expect(column.sanctuaries.map(({ fame }) => fame)).toEqual(sanctuaryFame);
      expect(column.total).toBe(total);
    }
  });

  it('agrees with the example on the rules page', () => {
    const cards = EXAMPLE.map(({ card }) => card);
    const { regions, sanctuaries, total } = scoreTableau({ regions: cards.slice(0, 4), sanctuaries: cards.slice(4) });
    expect([...regions, ...sanctuaries]).toMatchObject(EXAMPLE);
    expect(total).toBe(22);
  });

  it('says what a quest lacks, and sees nothing to its left', () => {
    expect(scoreTableau({ regions: [1, 20, 5], sanctuaries: [] }).regions[1]).toMatchObject({
      fame: 0,
      unmet: [{ symbol: 'mineral', needed: 2, seen: 1 }],
      counted: [{ card: 5, symbol: 'mineral' }],
    });
  });

  it('gives a tie to the single lowest region, not the lowest sum', () => {
    const state = position([player([1, 3]), player([0, 11])], { phase: 'over' });
    expect(faraway.result(state)).toEqual({ winner: 1, scores: [0, 0] });
    expect(faraway.report.details(state).tieBreak).toEqual([
      { seat: 1, card: 0 },
      { seat: 0, card: 1 },
    ]);
  });
});

describe('sanctuaries', () => {
  it('are not drawn in round 1, nor after a lower card', () => {
    expect(viewOf(position([player([5]), player([9])])).offer).toEqual([]);
    expect(viewOf(position([player([7, 5]), player([8, 9])])).offer).toEqual([]);
  });

  it('are one more for each clue, on the new card and on sanctuaries too; the rest go under in order', () => {
    const state = position([player([5, 7], [83]), player([8, 9])]);
    expect(viewOf(state).offer).toEqual([70, 71, 72, 73]);
    const after = faraway.play(state, { type: 'collect', sanctuary: 71, region: 60 });
    expect(after.sanctuaryDeck).toEqual([74, 75, 70, 72, 73]);
  });

  it.each([[[70, 71]], [[]]])('are whatever a short deck holds: %j', (sanctuaryDeck) => {
    const state = position([player([5, 7], [83]), player([8, 9])], { sanctuaryDeck });
    expect(viewOf(state).offer).toEqual(sanctuaryDeck);
    expect(faraway.legal(state)).toHaveLength(3 * Math.max(1, sanctuaryDeck.length));
  });
});

describe('the deck', () => {
  it('has one card left after six players', () => {
    expect(viewOf(sampleGame({ players: 6, moves: 999 }).present.state).regionDeck).toHaveLength(1);
  });

  it('takes the order of the reshuffle after the last keep', () => {
    const { setup, present } = sampleGame({ options: { advanced: true }, moves: 2 });
    const { players, centre, regionDeck } = viewOf(present.state);
    const kept = players.flatMap(({ hand }) => hand);
    expect([...centre, ...regionDeck]).toEqual(setup.reshuffle.filter((card) => !kept.includes(card)));
  });

  it('foretells each centre', () => {
    const { present } = sampleGame({ players: 4, moves: 999 });
    const { upcoming } = faraway.report.details(present.stateAt(0));
    expect(upcoming.map(({ round }) => round)).toEqual([2, 3, 4, 5, 6, 7, null]);
    for (const { round, cards } of upcoming.slice(0, -1))
      expect(present.stateAt((round - 1) * 8).centre).toEqual(cards);
  });
});

describe('the card file', () => {
  it('names a wrong value', () => {
    expect(() => checkCards(CARDS.with(3, { ...CARDS[3], biome: 'pink' }))).toThrow(
      /data\/faraway: “\[3\].biome” must be red/,
    );
  });

  it('must keep each card in its place', () => {
    expect(() => checkCards(CARDS.with(3, CARDS[4]))).toThrow('Entry 3 has the wrong id');
  });
});

it('tells which quests a card would meet or feed', () => {
  const id = (number) => CARDS.findIndex((_, card) => printedNumber(card) === number);
  // 44 needs a stone and a thistle, and counts blue and yellow; 10 counts nights; 61 needs four chimeras; 32, three stones.
  const player = { regions: [44, 10, 61, 32].map(id), sanctuaries: [], hand: [45, 26, 9].map(id), chosen: null };
  const state = { phase: 'explore', order: [0], done: 0, players: [player], sanctuaryDeck: [] };
  const numbered = prospects(state).map(({ meets, feeds }) => [meets.map(printedNumber), feeds.map(printedNumber)]);
  expect(numbered).toEqual([
    [[], [32]],
    [[], [10, 61]],
    [[], [44]],
  ]);
  const needy = { ...player, regions: [44, 32].map(id), hand: [id(61)] };
  expect(prospects({ ...state, players: [needy] })[0].meets).toEqual([id(44)]);
});

it('a dialect lays later centres from the bottom, and lets any sanctuary be kept', () => {
  const setup = {
    advanced: false,
    hands: [
      [0, 2, 4],
      [1, 3, 5],
    ],
    regionDeck: range(62, 6),
    sanctuaryDeck: range(45, 68),
    reshuffle: null,
  };
  let state = faraway.start({ ...setup, dialect: { refill: 'bottom', sanctuaries: 'any' } }, 2);
  expect(state.centre).toEqual([6, 7, 8]);
  for (let i = 0; i < 6; i++) state = faraway.play(state, faraway.legal(state)[0]);
  expect(state.centre).toEqual([67, 66, 65]);
  expect(faraway.legal(state).map(({ sanctuary }) => sanctuary)).toEqual([68, 68, 68]);
  expect(faraway.play(state, { type: 'collect', sanctuary: 70, region: 66 }).sanctuaryDeck).toEqual([
    69,
    ...range(42, 71),
    68,
  ]);
});
