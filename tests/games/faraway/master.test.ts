import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { boxOf, CARDS, cardsInPlay } from '@shared/games/faraway/cards';
import { sampleGame } from '../../../scripts/drive/records';
import { range } from '../../../src-main/base/lists';
import { Random } from '../../../src-main/base/random';
import { casualMove } from '../../../src-main/games/faraway/bots/casual';
import { masterOn } from '../../../src-main/games/faraway/bots/master';
import { callsFor } from '../../../src-main/games/faraway/bots/master/calls';
import { Margin } from '../../../src-main/games/faraway/bots/master/margins';
import { solveMatrix } from '../../../src-main/games/faraway/bots/master/matrix-game';
import { choosingFirst } from '../../../src-main/games/faraway/bots/master/problem';
import { Search } from '../../../src-main/games/faraway/bots/master/search';
import { rules as faraway } from '../../../src-main/games/faraway/rules';
import { scoreTableau } from '../../../src-main/games/faraway/rules/scoring';
import { offer } from '../../../src-main/games/faraway/rules/state';
import { fromView } from '../../../src-main/games/faraway/rules/view';
import { CLI, fixtureLines } from '../../support/files';
import { forcedLead, leadOfMove, moveWins, winsByForce } from './exhaustive';

const random = new Random(1);
const search = await Search.start(2, random, dirname(CLI));
afterAll(() => search.close());
const master = masterOn(search, { random, threads: 2 });
const signal = new AbortController().signal;
const UNHURRIED = { until: Infinity, signal };

const EXPANDED = { variants: ['below', 'stars'] };

function think(state, ms, legal = faraway.legal(state)) {
  const turn = {
    game: 'faraway',
    seat: faraway.toMove(state),
    view: faraway.view(state, faraway.toMove(state)),
    legal,
  };
  return master.think(turn, { deadline: performance.now() + ms, signal, suggest() {} });
}

const stateAt = (sample) => fromView(faraway.view(sampleGame(sample).present.state, null));

async function expectAsNaive(state) {
  const verdicts = [];
  for (const seat of [0, 1]) {
    const fair = choosingFirst(state, seat);
    verdicts.push(winsByForce(fair, seat));
    expect(await search.prove(fair, seat, UNHURRIED), JSON.stringify({ seat, state })).toBe(verdicts[seat]);
    // The guess decides which goals are tried, and for whom the short way plays.
    const lead = await new Margin(search, fair, seat).settle(random.below(41) - 20, UNHURRIED);
    expect(lead, JSON.stringify({ seat, state })).toBe(forcedLead(fair, seat));
  }
  return verdicts;
}

/** Close games are where a slip would show. */
function closeGame(seed, moves, options) {
  for (let attempt = 0; ; attempt++) {
    const state = stateAt({ seed: seed * 1000 + attempt, moves, options });
    const [a, b] = state.players.map((player) => scoreTableau(player).total);
    if (Math.abs(a - b) <= 3) return state;
  }
}

describe('the kernel', () => {
  it('scores as the engine does, also at the limits of its counters', () => {
    const richIn = (test, cards) => cards.filter((card) => test(CARDS[card]));
    const [regions, sanctuaries] = [range(68), range(45, 68)];
    const themes = [
      () => true,
      ({ wonders }) => wonders.mineral,
      ({ wonders }) => wonders.animal,
      ({ wonders }) => wonders.plant,
    ];
    const tableaux = [...themes, ({ clue }) => clue, ({ biome }) => biome === 'yellow'].flatMap((theme) =>
      range(400).map(() => ({
        regions: random.shuffled(richIn(theme, regions)).slice(0, 8),
        sanctuaries: random.shuffled(richIn(theme, sanctuaries)).slice(0, 7),
      })),
    );
    const calls = callsFor(search.kernel, 0);
    const state = stateAt({});
    for (const { regions, sanctuaries } of [...fixtureLines('faraway-scoring.jsonl'), ...tableaux]) {
      search.kernel.load(
        { ...state, players: [{ hand: [], regions, sanctuaries, chosen: null }, state.players[1]] },
        0,
      );
      expect(calls.fameOf(0)).toBe(scoreTableau({ regions, sanctuaries }).total);
    }
  });

  it('proves the wins and leads that a naive search on the engine does, from every step of the late rounds', async () => {
    const verdicts = [];
    for (let seed = 0; seed < 130; seed++) verdicts.push(await expectAsNaive(closeGame(seed, 22 + (seed % 10))));
    // Positions that hang on the hidden choice are rare, so let the kernel point some out.
    const isOpen = (state) => [0, 1].every((seat) => !search.known(choosingFirst(state, seat), seat));
    const open = range(600)
      .map((seed) => stateAt({ seed, moves: 24 }))
      .filter(isOpen);
    for (const state of open) verdicts.push(await expectAsNaive(state));
    expect(new Set(verdicts.map(String))).toEqual(new Set(['true,false', 'false,true', 'false,false']));
  });

  it.each(range(3))('does so from the start of round 6, in deal %i', (seed) => expectAsNaive(closeGame(seed, 20)));

  it('scores the expansions as the engine does', () => {
    const { regions, sanctuaries } = cardsInPlay(EXPANDED);
    const themes = [
      () => true,
      ({ meteor }) => meteor,
      ({ clue }) => clue,
      ({ quest }) => quest?.sacrifice || quest?.fame > 19,
    ];
    const tableaux = themes.flatMap((theme) =>
      range(150).map((i) => ({
        regions: random.shuffled(regions.filter((card) => theme(CARDS[card]))).slice(0, 8),
        sanctuaries: random.shuffled(sanctuaries).slice(0, i % 8),
      })),
    );
    const calls = callsFor(search.kernel, 0);
    const state = stateAt({ options: EXPANDED });
    for (const { regions, sanctuaries } of [...fixtureLines('faraway-expansion-scoring.jsonl'), ...tableaux]) {
      search.kernel.load(
        { ...state, players: [{ hand: [], regions, sanctuaries, chosen: null }, state.players[1]] },
        0,
      );
      expect(calls.fameOf(0)).toBe(scoreTableau({ regions, sanctuaries }).total);
    }
  });

  it('stays exact with the expansions, also where two clues on one card lengthen a draw', async () => {
    for (let seed = 0; seed < 40; seed++) await expectAsNaive(closeGame(seed, 24 + (seed % 8), EXPANDED));
    for (let seed = 100, reached = 0; reached < 20; seed++) {
      const state = stateAt({ seed, moves: 24 + (seed % 4), options: EXPANDED });
      if (![...state.players.flatMap(({ hand }) => hand), ...state.centre].some((card) => CARDS[card].clues)) continue;
      reached++;
      await expectAsNaive(state);
    }
  });

  it('stays exact where several sanctuaries of round 6 are bounded as one', async () => {
    for (let seed = 0, reached = 0; reached < 12; seed++) {
      const state = closeGame(seed, 22 + (seed % 2));
      if (offer(state).length < 3) continue;
      reached++;
      await expectAsNaive(state);
    }
  });

  it('stays exact against a peer that draws from a deck of its own', async () => {
    for (let seed = 0; seed < 40; seed++) {
      const state = closeGame(seed, 24 + (seed % 8));
      const { sanctuaryDeck: deck } = state;
      const ownDecks = [0, 1].map((seat) => {
        const top = seed % 3 === seat ? null : [0, 1, deck.length - 2, random.below(deck.length)][seed % 4];
        return top === null ? null : [...deck.slice(top), ...deck.slice(0, top)];
      });
      await expectAsNaive({ ...state, ownDecks });
    }
  });

  it('bounds a draw by one card, which needs sanctuaries with at most one wonder', () => {
    for (const { wonders } of CARDS.filter(({ id, sanctuary }) => sanctuary && boxOf(id) === 'base'))
      expect(Math.max(0, ...Object.values(wonders))).toBeLessThanOrEqual(1);
  });

  it('stays exact when round 8 draws the sanctuaries returned in round 7', async () => {
    let reached = 0;
    for (let seed = 0; reached < 60; seed++) {
      const state = closeGame(seed, 26);
      const clues = state.players.map((player) => scoreTableau(player).symbols.clue);
      // The shortest deck that cannot run out: the real one never does with two players.
      const size = clues[0] + clues[1] + 8;
      if (clues[0] + clues[1] < 6) continue;
      reached++;
      await expectAsNaive({ ...state, sanctuaryDeck: state.sanctuaryDeck.slice(0, size) });
    }
  });
});

describe('master', () => {
  it.each([2, 7])('plays a whole game of %i with closed hands, and claims no proof', async (players) => {
    const options = { advanced: true, variants: ['below', 'stars', 'closed'] };
    for (let { state } = sampleGame({ players, options }).present; state.phase !== 'over';) {
      const { move, proven } = await think(state, 20);
      expect(proven).toBeUndefined();
      state = faraway.play(state, move);
    }
  });

  it('finds the wins of independently solved positions, and no others', async () => {
    for (const { view, legal, winning } of fixtureLines('faraway-positions.jsonl')) {
      const state = fromView(view);
      const verdict = await think(state, 1e6);
      expect(verdict.proven).toBe(winning.length > 0 ? 'win' : 'none');
      if (winning.length === 0) continue;
      expect(winning).toContainEqual(verdict.move);
      const losing = legal.filter((move) => !winning.some((win) => JSON.stringify(win) === JSON.stringify(move)));
      if (losing.length > 0)
        expect(await think(state, 1e6, losing)).toMatchObject({ proven: 'none', move: expect.toBeOneOf(losing) });
    }
  });

  it('plays the win with the greatest lead, and a clear one before one on the tie-break', async () => {
    const seen = new Set();
    for (let seed = 0; seed < 150; seed++) {
      const state = closeGame(seed, 26 + (seed % 4));
      const leads = faraway.legal(state).flatMap((move) => (moveWins(state, move) ? leadOfMove(state, move) : []));
      if (leads.length < 2) continue;
      const { move, proven } = await think(state, 1e6);
      expect([proven, leadOfMove(state, move)]).toEqual(['win', Math.max(...leads)]);
      if (Math.min(...leads) < Math.max(...leads)) seen.add(leads.includes(0) ? 'tie-break' : 'clear');
    }
    expect(seen).toEqual(new Set(['tie-break', 'clear']));
  });

  it('keeps a proved win to the end with no time at all', async () => {
    let proved = 0;
    for (let seed = 0; seed < 8; seed++) {
      let state = stateAt({ seed, moves: 10 });
      const seat = faraway.toMove(state);
      if (!(await search.prove(state, seat, UNHURRIED))) continue;
      proved++;
      while (state.phase !== 'over') {
        const answer =
          faraway.toMove(state) === seat
            ? await think(state, 0)
            : { move: random.pick(faraway.legal(state)), proven: 'win' };
        expect(answer.proven).toBe('win');
        state = faraway.play(state, answer.move);
      }
      expect(faraway.result(state).winner).toBe(seat);
    }
    expect(proved).toBeGreaterThan(0);
  });

  it.each([2, 3, 6])('plays the advanced variant legally with %i players', async (players) => {
    let { state } = sampleGame({ players, options: { advanced: true } }).present;
    while (state.phase !== 'over') {
      const { move, proven } = await think(state, 20);
      expect(faraway.legal(state)).toContainEqual(move);
      if (players > 2 || state.phase === 'keep') expect(proven).toBeUndefined();
      state = faraway.play(state, move);
    }
  });

  it('mixes as a matrix game asks', () => {
    const { rows, columns } = solveMatrix([
      [1, 0],
      [0, 0.5],
      [0, 0],
    ]);
    expect([...rows, ...columns]).toEqual([1 / 3, 2 / 3, 0, 1 / 3, 2 / 3].map((share) => expect.closeTo(share, 1)));
  });

  it('answers a stop, and exits in mid-search at the end of its input', async () => {
    const child = spawn(process.execPath, [CLI, 'bot', 'master']);
    onTestFinished(() => void child.kill());
    const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    const send = (message) => child.stdin.write(`${JSON.stringify(message)}\n`);
    const next = async (type) => {
      for (;;) if (JSON.parse((await lines.next()).value).type === type) return type;
    };
    const state = stateAt({ players: 6, options: { advanced: true } });
    const turn = {
      type: 'turn',
      game: 'faraway',
      seat: 0,
      budgetMs: 1e7,
      view: faraway.view(state, 0),
      legal: faraway.legal(state),
    };
    send({ type: 'hello', protocol: 1 });
    await next('ready');
    send({ ...turn, id: 1 });
    send({ type: 'stop', id: 1 });
    await next('move');
    send({ ...turn, id: 2 });
    child.stdin.end();
    expect(await once(child, 'exit')).toEqual([0, null]);
  });
});

it('casual beats random play', () => {
  const wins = range(100).filter((seed) => {
    const game = sampleGame({ seed });
    const { present } = game;
    const dice = new Random(seed);
    while (present.toMove !== null) {
      const legal = faraway.legal(present.state);
      game.play(
        present.toMove === seed % 2 ? casualMove(faraway.view(present.state, null), legal, dice) : dice.pick(legal),
      );
    }
    return faraway.result(present.state).winner === seed % 2;
  });
  expect(wins.length).toBeGreaterThan(85);
});
