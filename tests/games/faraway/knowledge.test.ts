import { dirname } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { sampleGame } from '../../../scripts/drive/records';
import { range } from '../../../src-main/base/lists';
import { Random } from '../../../src-main/base/random';
import { Knowledge } from '../../../src-main/games/faraway/bots/knowledge';
import { sample } from '../../../src-main/games/faraway/bots/master/sampled';
import { Search } from '../../../src-main/games/faraway/bots/master/search';
import { rules as faraway } from '../../../src-main/games/faraway/rules';
import { offer } from '../../../src-main/games/faraway/rules/state';
import { sharedAnalyst, signal } from '../../support/analyst';
import { CLI } from '../../support/files';

const analyst = sharedAnalyst();

const dice = new Random(1);
const search = await Search.start(2, dice, dirname(CLI));
afterAll(() => search.close());

const closedGame = (seed, players, advanced = false) =>
  sampleGame({ seed, players, options: { advanced, variants: ['closed'] }, moves: 200 }).present;
const turnsOf = (game, seat) => game.steps.filter((step) => step.seat === seat).map(({ previous }) => previous.after);
const withoutTaken = (view) => ({ ...view, players: view.players.map((player) => ({ ...player, taken: undefined })) });
const byCard = (a, b) => a.card - b.card;

/** The cards in the hands of the seats after the first that were not dealt to them. */
const draftedIn = (game, state) =>
  state.players
    .flatMap(({ hand }, seat) =>
      hand
        .filter((card) => seat > 0 && !game.stateAt(0).players[seat].hand.includes(card))
        .map((card) => ({ card, owners: [seat] })),
    )
    .sort(byCard);

describe('a seat with closed hands', () => {
  it('knows from any one view who took which card from a centre', () => {
    const game = closedGame(1, 4);
    for (const state of turnsOf(game, 0))
      expect(new Knowledge(dice).stateOf(faraway.view(state, 0), 0).remembered.toSorted(byCard)).toEqual(
        draftedIn(game, state),
      );
  });

  it.each([2, 4])('works it out among %i where the views do not say, and forgets it in another game', (players) => {
    const knowledge = new Knowledge(dice);
    let certain = 0;
    for (const game of [1, 2, 3].map((seed) => closedGame(seed, players))) {
      for (const state of turnsOf(game, 0)) {
        const remembered = knowledge.stateOf(withoutTaken(faraway.view(state, 0)), 0).remembered.toSorted(byCard);
        const fitting = draftedIn(game, state).map(({ card, owners }) => ({
          card,
          owners: expect.arrayContaining(owners),
        }));
        expect(remembered).toEqual(fitting);
        certain += remembered.filter(({ owners }) => owners.length === 1).length;
      }
    }
    expect(certain).toBeGreaterThan(20);
  });

  it('gets hints that count on those cards', async () => {
    // In the last round, a rival whose whole hand was seen has nothing left to guess at but its draw.
    const isSeen = (state) => state.players[1].hand.every((card) => state.drafted.includes(card));
    const misses = { remembering: 0, forgetful: 0 };
    const states = range(40)
      .map((seed) => turnsOf(closedGame(seed, 2), 0).find(({ round }) => round === 8))
      .filter(isSeen)
      .slice(0, 12);
    for (const state of states) {
      const leadIn = async (one) => (await analyst.rate(faraway, one, { thinkMs: 9000, signal }))[0].lead;
      const truth = await leadIn({ ...state, variants: undefined });
      misses.remembering += Math.abs((await leadIn(state)) - truth);
      misses.forgetful += Math.abs((await leadIn({ ...state, drafted: [] })) - truth);
    }
    expect(misses.remembering).toBeLessThan(0.8 * misses.forgetful);
  });

  /** The same position with every card that the mover cannot know in another place, and other cards chosen. */
  function twinOf(state, random) {
    const seat = faraway.toMove(state);
    const isSecret = (card, owner) => owner !== seat && !state.drafted.includes(card);
    const secrets = state.players.flatMap(({ hand }, owner) => hand.filter((card) => isSecret(card, owner)));
    const regionDeck = random.shuffled([...secrets, ...state.regionDeck]);
    const players = state.players.map((player, owner) => {
      if (owner === seat) return player;
      const hand = random.shuffled(player.hand.map((card) => (isSecret(card, owner) ? regionDeck.pop() : card)));
      return { ...player, hand, chosen: player.chosen === null ? null : hand[0] };
    });
    const drawn = offer(state);
    const sanctuaryDeck = [...drawn, ...random.shuffled(state.sanctuaryDeck.slice(drawn.length))];
    return {
      ...state,
      players,
      regionDeck,
      sanctuaryDeck,
      reshuffle: state.reshuffle && random.shuffled(state.reshuffle),
    };
  }

  it.each([2, 5])('rates its moves among %i to the last digit alike, whatever the secrets are', async (players) => {
    async function ratingsAt(state) {
      Object.assign(dice, new Random(7));
      const known = new Knowledge(dice).stateOf(faraway.view(state, 1), 1);
      const question = { search, state: known, seat: 1, legal: faraway.legal(state) };
      return (await sample(question, { until: Infinity, signal }, { playOuts: 100, rated: 3 })).moves;
    }
    for (const [i, state] of turnsOf(closedGame(4, players, true), 1).entries()) {
      const twin = twinOf(state, new Random(i));
      expect(twin).not.toEqual(state);
      expect(await ratingsAt(twin)).toEqual(await ratingsAt(state));
    }
  });
});
