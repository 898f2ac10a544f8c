import { describe, expect, it } from 'vitest';
import { TILES } from '@shared/games/labyrinth/tiles';
import { labyrinthRace } from '../../../scripts/drive/labyrinth';
import { sampleGame } from '../../../scripts/drive/records';
import { Random } from '../../../src-main/base/random';
import { rules as labyrinth } from '../../../src-main/games/labyrinth/rules';
import { carry, endOf, pathsFrom, shift } from '../../../src-main/games/labyrinth/rules/board';
import { checkTiles } from '../../../src-main/games/labyrinth/rules/setup';
import { dealMatch } from '../../../src-main/match/dealing';
import { fromRecord } from '../../../src-main/record/read';
import { toRecord } from '../../../src-main/record/write';
import { readRecord } from '../../../src-main/storage/record-file';
import { fixtureLines, fixturePath } from '../../support/files';

it('pushes and walks as an independent engine does', () => {
  for (const { board, spare, pawn, push, boardAfter, spareAfter, pawnAfter, reachable } of fixtureLines(
    'labyrinth-pushes.jsonl',
  )) {
    expect(shift(board, spare, push)).toEqual({ grid: boardAfter, spare: spareAfter });
    expect(carry(pawn, push)).toEqual(pawnAfter);
    const tiles = boardAfter.map((row) => row.map((open) => ({ open })));
    expect(pathsFrom(tiles, pawnAfter).map(endOf).sort()).toEqual(reachable);
  }
});

describe('a turn', () => {
  /** Every row is one corridor, with treasure 1 at [0, 2] and treasure 2 at [0, 4]. */
  function corridors(stacks, at = [0, 0]) {
    const { state } = sampleGame({ game: 'labyrinth' }).present;
    const players = ['red', 'blue'].map((pawn, seat) => ({
      ...state.players[seat],
      pawn,
      stack: stacks[seat],
      at: seat ? [6, 6] : at,
    }));
    return {
      ...state,
      players,
      board: state.board.map((row) => row.map((tile) => ({ ...tile, open: 'EW' }))),
      spare: { open: 'EW', treasure: null },
    };
  }
  const turn = (state, to, side = 'left', index = 5) =>
    labyrinth.play(state, { type: 'turn', side, index, open: 'EW', to });

  it('may repeat the last push, but not push it back', () => {
    const state = turn(corridors([[9], [8]]), [0, 0]);
    expect(turn(state, [6, 6]).toMove).toBe(0);
    expect(() => turn(state, [6, 6], 'right')).toThrow('may not be pushed straight back');
  });

  it('finds a treasure only by ending on it, and hides the next card until the next turn', () => {
    const start = corridors([[1, 2], [8]]);
    expect(labyrinth.view(turn(start, [0, 4]), 0)).toMatchObject({ target: 1, players: [{ found: [] }, {}] });
    const found = turn(start, [0, 2]);
    expect(labyrinth.view(found, 0)).toMatchObject({ target: null, players: [{ found: [1], remaining: 1 }, {}] });
    expect(found.board[0][2].treasure).toBeNull();
    expect(labyrinth.view(turn(found, [6, 6]), 0).target).toBe(2);
  });

  it('wins only at home with no cards left', () => {
    expect(labyrinth.result(turn(corridors([[1], [8]], [0, 3]), [0, 0]))).toBeNull();
    const heading = turn(turn(corridors([[1], [8]]), [0, 2]), [6, 6]);
    expect(labyrinth.view(heading, 0).target).toBe('home');
    expect(labyrinth.result(turn(heading, [0, 0]))).toEqual({ winner: 0, scores: [1, 0] });
  });

  it('is counted towards each find', () => {
    const { present } = labyrinthRace({ moves: 600, options: { cards: 3 } });
    const { winner } = labyrinth.result(present.state);
    const { finds, since } = labyrinth.report.details(present.state).journeys[winner];
    expect(finds.reduce((total, { turns }) => total + turns, since)).toBe(
      present.steps.filter(({ seat }) => seat === winner).length,
    );
  });
});

describe('a deal', () => {
  const record = toRecord(sampleGame({ game: 'labyrinth', moves: 2 }));
  const { board, stacks } = record.setup;
  const withTile = (row, column, tile) => ({ board: board.with(row, board[row].with(column, tile)) });

  it.each([
    ['fixed tile at [0,2] is not the printed one', withTile(0, 2, { open: 'NEW', treasure: 1 })],
    ['The tile at [1,1] is not in the box', withTile(1, 1, { open: 'NE', treasure: 13 })],
    ['“setup.board[1][1].open” must be', withTile(1, 1, { open: 'NESW', treasure: null })],
    ['“setup.board” is too short', { board: board.slice(1) }],
    ['a different pawn each', { pawns: ['red', 'red'] }],
    ['all of one size', { stacks: [stacks[0], stacks[1].slice(1)] }],
    ['1 to 12 treasure cards, not 0', { stacks: [[], []] }],
    ['Treasure 4 is dealt twice', { stacks: [[4], [4]] }],
  ])('is refused: %s', (cause, change) => {
    expect(() => fromRecord({ ...record, setup: { ...record.setup, ...change } })).toThrow(cause);
  });

  it('keeps each pawn with its player when the order is drawn', () => {
    const seats = ['red', 'green', 'blue'].map((piece) => ({ name: piece, bot: null, piece }));
    for (let seed = 0; seed < 5; seed++) {
      const { setup, seats: seated } = dealMatch(
        { game: 'labyrinth', seats, randomOrder: true, options: { cards: 2 } },
        new Random(seed),
      );
      expect(setup.pawns).toEqual(seated.map(({ name }) => name));
    }
  });

  it('needs a sound tile file', () => {
    expect(() => checkTiles({ ...TILES, movable: TILES.movable.slice(1) })).toThrow(
      'data/labyrinth: There must be 50 tiles',
    );
  });

  it('of format 1, as released, opens whole', async () => {
    const { present } = (await readRecord(fixturePath('labyrinth-v1.spieltisch'))).match;
    expect(labyrinth.result(present.state).scores[present.steps.at(-1).seat]).toBe(2);
  });
});

it('draws the board for a terminal', () => {
  const { state } = sampleGame({ game: 'labyrinth' }).present;
  const lines = labyrinth.report
    .text({ ...state, players: [{ ...state.players[0], pawn: 'red', at: [0, 0] }] }, ['Mara'])
    .split('\n');
  expect(lines.slice(1, 4).map((line) => line.slice(0, 10))).toEqual(['  ████████', '0 ██  R   ', '  ██    ██']);
});
