import { dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { sameCell, turnsOf } from '@shared/games/labyrinth/tiles';
import { sampleGame } from '../../../scripts/drive/records';
import { range, sum } from '../../../src-main/base/lists';
import { Random } from '../../../src-main/base/random';
import { Beliefs } from '../../../src-main/games/labyrinth/bots/beliefs';
import { casualBot } from '../../../src-main/games/labyrinth/bots/casual';
import { masterBot } from '../../../src-main/games/labyrinth/bots/master';
import {
  bitOfTarget,
  byPush,
  cellMask,
  maskOf,
  Maze,
  treasuresLeft,
} from '../../../src-main/games/labyrinth/bots/maze';
import { rules as labyrinth } from '../../../src-main/games/labyrinth/rules';
import { openPlaces, push } from '../../../src-main/games/labyrinth/rules/play';
import { CLI } from '../../support/files';

const maze = new Maze(dirname(CLI));
const options = { random: new Random(1), threads: 1 };
const stateAt = (sample) => sampleGame({ game: 'labyrinth', ...sample }).present.state;

async function moveOf(bot, state) {
  const turn = {
    game: 'labyrinth',
    seat: state.toMove,
    view: labyrinth.view(state, state.toMove),
    legal: labyrinth.legal(state),
  };
  return (await bot.think(turn, { deadline: Infinity, signal: new AbortController().signal, suggest() {} })).move;
}

const reachesNow = (state, isGoal) =>
  labyrinth.legal(state).some((move) => isGoal(push(state, move, move.open), move.to));
const treasureThere =
  (treasure) =>
  (pushed, [row, column]) =>
    pushed.board[row][column].treasure === treasure;

describe('the bit boards', () => {
  it('push, carry and flood as the engine does', () => {
    for (let seed = 0; seed < 20; seed++) {
      const state = stateAt({ seed, moves: 6 });
      maze.load(state);
      for (const moves of byPush(labyrinth.legal(state))) {
        const place = maze.push(moves[0]);
        const reach = maze.calls.flood(1, maze.calls.carry(cellMask(state.players[state.toMove].at), place));
        expect(reach).toBe(moves.reduce((mask, { to }) => mask | cellMask(to), 0n));
        const pushed = push(state, moves[0], moves[0].open);
        const treasures = treasuresLeft(state);
        expect(treasures.map((id) => maze.ridden(bitOfTarget(state, id), place))).toEqual(
          treasures.map((id) => bitOfTarget(pushed, id)),
        );
      }
    }
  });

  it('find the routes of one and two turns that the engine allows', () => {
    // Hardly any treasure is three turns away, so let the kernel point one out.
    const isFar = (seed) => {
      const state = stateAt({ seed });
      maze.load(state);
      return maze.shortestRoute(cellMask(state.players[0].at), maskOf(bitOfTarget(state, (seed % 24) + 1)), 2) === null;
    };
    const lengths = [...range(24), range(5000).find(isFar)].map((seed) => {
      const state = stateAt({ seed });
      const treasure = (seed % 24) + 1;
      const [pawn, target] = [cellMask(state.players[0].at), maskOf(bitOfTarget(state, treasure))];
      const alone = { ...state, players: [{ ...state.players[0], stack: [0] }] };
      const isGoal = treasureThere(treasure);
      const turns = reachesNow(alone, isGoal)
        ? 1
        : labyrinth.legal(alone).some((move) => reachesNow(labyrinth.play(alone, move), isGoal))
          ? 2
          : null;
      maze.load(state);
      expect(maze.shortestRoute(pawn, target, 2)).toBe(turns);
      expect(maze.calls.shareWithinReach(0, pawn, target)).toBe(Number(turns === 1));
      expect(maze.calls.waysFrom(0, pawn, target) > 0).toBe(turns === 1);
      return turns;
    });
    expect(new Set(lengths)).toEqual(new Set([1, 2, null]));
  });
});

describe('casual', () => {
  it('takes a target that is within reach', async () => {
    const states = range(30).map((seed) => stateAt({ seed, moves: 4 }));
    const near = states.filter((state) => reachesNow(state, treasureThere(state.players[0].stack[0])));
    expect(near.length).toBeGreaterThan(3);
    for (const state of near) {
      expect(labyrinth.play(state, await moveOf(casualBot(options, maze), state)).players[0].finds).toHaveLength(
        state.players[0].finds.length + 1,
      );
    }
  });
});

describe('master', () => {
  it('keeps a rival with no cards from getting home whenever a push can', async () => {
    let blocked = 0;
    for (let seed = 0; blocked < 5; seed++) {
      const dealt = stateAt({ seed, moves: 6 });
      const state = { ...dealt, players: dealt.players.with(1, { ...dealt.players[1], stack: [] }) };
      const { home } = labyrinth.view(state, null).players[1];
      const getsHome = (next) => labyrinth.legal({ ...next, toMove: 1 }).some(({ to }) => sameCell(to, home));
      const outcomes = openPlaces(state).flatMap((place) =>
        turnsOf(state.spare.open).map((open) => getsHome(push(state, place, open))),
      );
      if (!outcomes.includes(true) || !outcomes.includes(false)) continue;
      blocked++;
      expect(getsHome(labyrinth.play(state, await moveOf(masterBot(options, maze), state)))).toBe(false);
    }
  });

  it('counts the turns itself where a view does not say them', async () => {
    const beliefs = new Beliefs(maze);
    let state = stateAt({ players: 3 });
    for (const turn of range(12)) {
      const move = await moveOf(casualBot(options, maze), state);
      if (state.toMove === 1) {
        const { turns, ...view } = labyrinth.view(state, 1);
        beliefs.update(view, 1);
        expect([turns, beliefs.turns]).toEqual([turn, turn]);
        beliefs.remember(view, 1, move);
      }
      state = labyrinth.play(state, move);
    }
  });

  it.each([2, 4])('infers targets from the play of %i', async (players) => {
    const gains = [];
    for (let seed = 0; seed < 16; seed++) {
      const beliefs = new Beliefs(maze);
      let state = stateAt({ seed, players });
      for (let turn = 0; turn < 5 * players; turn++) {
        const move = await moveOf(casualBot(options, maze), state);
        if (state.toMove === 0) {
          const view = labyrinth.view(state, 0);
          const belief = beliefs.update(view, 0).get(1);
          const { stack, finds, turns } = state.players[1];
          // Only a turn that found nothing says anything about the present target.
          if (turns > (finds.at(-1)?.turn ?? 0)) gains.push(belief.get(stack[0]) * belief.size);
          beliefs.remember(view, 0, move);
        }
        state = labyrinth.play(state, move);
      }
    }
    // 1 would be a blind guess.
    expect(sum(gains) / gains.length).toBeGreaterThan(1.4);
  });
});
