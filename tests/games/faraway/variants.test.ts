import { describe, expect, it } from 'vitest';
import { CARDS, regionName } from '@shared/games/faraway/cards';
import { sampleGame } from '../../../scripts/drive/records';
import { range } from '../../../src-main/base/lists';
import { Random } from '../../../src-main/base/random';
import { textTable } from '../../../src-main/base/text-table';
import { guessFrom } from '../../../src-main/games/faraway/bots/guess';
import { rules as faraway } from '../../../src-main/games/faraway/rules';
import { ranking, scoreTableau } from '../../../src-main/games/faraway/rules/scoring';
import { earned } from '../../../src-main/games/faraway/rules/state';
import { fromRecord } from '../../../src-main/record/read';
import { toRecord } from '../../../src-main/record/write';
import { fixtureLines } from '../../support/files';

const fames = (scores) => scores.map(({ fame }) => fame);
const [TWIN, METEOR] = [26, 140];

describe('the expansions', () => {
  it('score as an independent scorer does, with the best sacrifices', () => {
    const lines = fixtureLines('faraway-expansion-scoring.jsonl');
    expect(lines).toHaveLength(600);
    for (const { regionFame, sanctuaryFame, total, best, sacrifices, ...tableau } of lines) {
      const column = scoreTableau(tableau);
      expect(column.total).toBe(best ?? total);
      if (!sacrifices) expect([fames(column.regions), fames(column.sanctuaries)]).toEqual([regionFame, sanctuaryFame]);
    }
  });

  it('say which sanctuary was given up, and which regions a meteor keeps in sight', () => {
    const column = scoreTableau({ regions: [22, 66, 133, 8, 12, 138, 134, 4], sanctuaries: [89, 95, 88] });
    const [given] = column.regions[5].sacrifice.given;
    expect(column.sanctuaries.filter(({ givenFor }) => givenFor === 138).map(({ card }) => card)).toEqual([given]);
    for (const { counted } of column.regions.slice(0, 5)) expect(counted.map(({ card }) => card)).not.toContain(given);
    expect(column.kept.map(regionName)).toEqual(['9★', '9', '21★', '11★']);
  });

  it('rank a meteor just above its twin', () => {
    expect([TWIN, METEOR].map(regionName)).toEqual(['27', '27★']);
    const draws = (...regions) => earned({ regions, sanctuaries: [] }) > 0;
    expect([draws(TWIN, METEOR), draws(METEOR, TWIN), draws(METEOR, TWIN + 1)]).toEqual([true, false, true]);
    const rows = [METEOR, TWIN, 113].map((card) => ({ regions: [card], sanctuaries: [] }));
    expect(ranking(rows, [5, 5, 5])).toEqual([2, 1, 0]);
  });

  it('seat seven only with People from Below, and say so', () => {
    expect(() => sampleGame({ players: 7, options: { variants: ['stars'] } })).toThrow('People from Below');
    const record = toRecord(sampleGame({ players: 7, options: { variants: ['below'] }, moves: 200 }));
    expect(record.moves).toHaveLength(112);
    expect(() => fromRecord({ ...record, setup: { ...record.setup, variants: [] } })).toThrow('People from Below');
    expect(() => fromRecord({ ...record, setup: { ...record.setup, variants: ['under'] } })).toThrow(
      'no variant “under”',
    );
  });
});

describe('closed hands', () => {
  const options = { advanced: true, variants: ['closed', 'below'] };
  const states = range(50).map((moves) => sampleGame({ players: 3, seed: moves, options, moves }).present.state);

  it('give a seat the same view, details and text for every deal that fits what it has seen', () => {
    const random = new Random(1);
    for (const state of states) {
      for (const seat of range(3)) {
        const view = faraway.view(state, seat);
        const guess = guessFrom(view, random);
        const players = guess.players.map((player, i) => ({
          ...player,
          chosen: state.players[i].chosen === null ? null : player.hand[0],
        }));
        const other = { ...guess, players, reshuffle: state.reshuffle };
        expect(faraway.view(other, seat)).toEqual(view);
        expect(faraway.report.details(other, seat)).toEqual(faraway.report.details(state, seat));
        expect(faraway.report.text(other, ['A', 'B', 'C'], textTable)).toBe(
          faraway.report.text(state, ['A', 'B', 'C'], textTable),
        );
      }
    }
  });

  it('are not listed when a move is refused', () => {
    expect(() => faraway.play(states[3], { type: 'explore', card: 200 })).toThrow('cards in hand (hidden)');
  });

  it('are guessed with each card once', () => {
    for (const state of states) {
      const { players, centre, regionDeck, sanctuaryDeck, discarded } = guessFrom(
        faraway.view(state, 0),
        new Random(2),
      );
      const owned = players.flatMap(({ hand, regions, sanctuaries }) => [...hand, ...regions, ...sanctuaries]);
      const all = [...owned, ...centre, ...regionDeck, ...sanctuaryDeck, ...discarded];
      expect(all.sort((a, b) => a - b)).toEqual([...CARDS.keys()].slice(0, 130));
    }
  });
});
