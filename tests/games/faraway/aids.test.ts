import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { sampleGame } from '../../../scripts/drive/records';
import { range } from '../../../src-main/base/lists';
import { Random } from '../../../src-main/base/random';
import { rules as faraway } from '../../../src-main/games/faraway/rules';
import { scoreTableau } from '../../../src-main/games/faraway/rules/scoring';
import { fromRecord } from '../../../src-main/record/read';
import { fixturePath } from '../../support/files';

const stateOf = (sample) => sampleGame(sample).present.state;
const viewOf = (state) => faraway.view(state, null);
const ascending = (numbers) => [...new Set(numbers)].sort((a, b) => a - b);

/** Every reveal that can follow, by the engine's own play. */
const reveals = (state) =>
  state.phase === 'explore' ? faraway.legal(state).flatMap((move) => reveals(faraway.play(state, move))) : [state];

function offersAfter(reveal) {
  const offers = [];
  for (let state = reveal; state.phase === 'collect'; state = faraway.play(state, faraway.legal(state)[0]))
    offers[faraway.toMove(state)] = viewOf(state).offer;
  return offers;
}

const starts = [2, 3, 4].flatMap((players) =>
  range(8).map((round) => stateOf({ players, seed: players + round, moves: 2 * players * round })),
);

describe('the consequences of a card', () => {
  it('are exactly what the others’ choices can make of it', () => {
    for (const state of starts) {
      const seat = faraway.toMove(state);
      for (const { card, consequence } of faraway.report.details(state).prospects) {
        const ends = reveals(faraway.play(state, { type: 'explore', card }));
        const offers = ends.map((end) => offersAfter(end)[seat]);
        const places = ascending(ends.map(({ order }) => 1 + order.indexOf(seat)));
        const possible = ascending(offers.flat());
        expect(consequence.places).toEqual([places[0], places.at(-1)]);
        expect(ascending(offers.map(({ length }) => length))).toEqual([consequence.drawn]);
        expect(ascending([...consequence.sure, ...consequence.maybe])).toEqual(possible);
        expect(ascending(consequence.sure)).toEqual(
          possible.filter((one) => offers.every((offer) => offer.includes(one))),
        );
      }
    }
  });

  it('hold when the draws go round the deck, whichever sanctuaries the others keep', () => {
    const random = new Random(1);
    const reported = fromRecord(JSON.parse(readFileSync(fixturePath('draws-go-round-the-deck.spieltisch'), 'utf8')))
      .present.state;
    const late = range(24).map((seed) =>
      stateOf({ seed, players: 7, options: { variants: ['below'] }, moves: 14 * (5 + (seed % 3)) }),
    );
    let wrapped = 0;
    for (const state of [reported, ...late]) {
      const seat = faraway.toMove(state);
      for (const { card, consequence } of faraway.report.details(state).prospects) {
        for (let trial = 0; trial < 40; trial++) {
          let [now, passed] = [faraway.play(state, { type: 'explore', card }), 0];
          for (
            ;
            now.phase !== 'collect' || faraway.toMove(now) !== seat;
            now = faraway.play(now, random.pick(faraway.legal(now)))
          )
            passed += viewOf(now).offer.length;
          const { offer } = viewOf(now);
          wrapped += Number(offer.length > 0 && passed + offer.length > state.sanctuaryDeck.length);
          expect(offer.filter((one) => ![...consequence.sure, ...consequence.maybe].includes(one))).toEqual([]);
          expect(consequence.sure.filter((one) => !offer.includes(one))).toEqual([]);
        }
      }
    }
    expect(wrapped).toBeGreaterThan(40);
  });

  it('are the same whatever was chosen before, as are the marks and the pencil', () => {
    for (const state of starts) {
      const seen = faraway.legal(state).map((move) => {
        const next = faraway.play(state, move);
        const seat = faraway.toMove(next);
        return [faraway.report.details(next), faraway.report.pencil(faraway.view(next, seat), seat, [], null)];
      });
      for (const other of seen) expect(other).toEqual(seen[0]);
    }
  });
});

it('marks under the sanctuaries what each player then draws', () => {
  for (const reveal of starts.map((state) => reveals(state).at(-1))) {
    const marked = reveal.players.map(() => []);
    for (const { seat, from, count } of faraway.report.details(reveal).draws)
      marked[seat] = reveal.sanctuaryDeck.slice(from, from + count);
    expect(marked).toEqual(offersAfter(reveal));
  }
});

describe('the pencil', () => {
  const state = stateOf({ seed: 8, moves: 8 });
  const seat = faraway.toMove(state);
  const { hand, regions, sanctuaries } = state.players[seat];
  const [fourth, fifth] = faraway.report.details(state).upcoming.map(({ cards }) => cards);
  const plan = (...wishes) =>
    faraway.report.pencil(
      faraway.view(state, seat),
      seat,
      wishes.map((wish) => (typeof wish === 'number' ? { card: wish, slot: null } : wish)),
      null,
    );

  it('scores the row that would lie there', () => {
    const [top] = state.sanctuaryDeck;
    expect(plan(hand[1], state.centre[0], top, fourth[2]).column).toEqual(
      scoreTableau({ regions: [...regions, hand[1], state.centre[0], fourth[2]], sanctuaries: [...sanctuaries, top] }),
    );
  });

  it('lays no card before it can be had', () => {
    const slots = (...wishes) => plan(...wishes).wishes.map(({ slot }) => slot);
    expect(slots(hand[0], state.centre[0], fifth[0])).toEqual([2, 3, 5]);
    expect(slots({ card: fifth[0], slot: 2 })).toEqual([5]);
    expect(slots({ card: hand[0], slot: 7 })).toEqual([7]);
  });

  it('takes one card of a centre, and none of another player', () => {
    expect(plan(fourth[0], fourth[1], state.players[1 - seat].hand[0]).wishes).toEqual([{ card: fourth[1], slot: 4 }]);
  });

  it('finds no more sanctuaries than there are rounds left', () => {
    expect(plan(...state.sanctuaryDeck.slice(0, 40)).wishes).toHaveLength(6);
  });

  it('takes one sanctuary of a draw', () => {
    const drawing = range(30)
      .map((seed) => stateOf({ seed, moves: 18 }))
      .find((one) => viewOf(one).offer.length > 1);
    const [mover, { offer }] = [faraway.toMove(drawing), viewOf(drawing)];
    const wishes = [...offer, drawing.sanctuaryDeck[offer.length]].map((card) => ({ card, slot: null }));
    expect(faraway.report.pencil(faraway.view(drawing, mover), mover, wishes, null).wishes).toEqual(wishes.slice(-2));
  });

  it('lays the card that was just chosen first, and counts it', () => {
    const next = faraway.play(state, { type: 'explore', card: hand[0] });
    const wishes = [hand[0], hand[1]].map((card) => ({ card, slot: null }));
    expect(faraway.report.pencil(faraway.view(next, seat), seat, wishes, faraway.secret(next, seat))).toMatchObject({
      wishes: [{ card: hand[1], slot: regions.length + 1 }],
      column: scoreTableau({ regions: [...regions, hand[0], hand[1]], sanctuaries }),
    });
  });

  it('refuses what is no plan', () => {
    expect(() => plan({ card: 'x' })).toThrow(/wishes/);
  });
});
