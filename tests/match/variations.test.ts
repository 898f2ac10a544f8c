import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sampleGame } from '../../scripts/drive/records';
import { Random } from '../../src-main/base/random';
import { stepsTo } from '../../src-main/match/lines';
import { fromRecord } from '../../src-main/record/read';
import { toRecord } from '../../src-main/record/write';
import { Secrets } from '../../src-main/view/secrets';
import { timelineOf } from '../../src-main/view/timeline';
import { Viewer } from '../../src-main/view/viewer';

const movesOf = (line) => JSON.stringify(stepsTo(line.last).map(({ move }) => move));
const linesOf = ({ present }) => ({
  main: movesOf(present.tree.lines[0]),
  visited: movesOf(present.line),
  all: present.tree.lines.map(movesOf).sort(),
  cursor: present.at,
});
const reloaded = (game) => fromRecord(JSON.parse(JSON.stringify(toRecord(game))));

function deviate(game, cursor) {
  const { present } = game;
  present.seek(cursor);
  const played = JSON.stringify(present.steps[cursor].move);
  game.play(present.rules.legal(present.state).find((move) => JSON.stringify(move) !== played));
}

describe.each(['faraway', 'labyrinth'])('variations of %s', (name) => {
  it('lose no move, and survive saving, whatever is done', () => {
    const actions = fc.array(fc.constantFrom('play', 'play', 'play', 'seek', 'promote', 'remove'), { size: 'medium' });
    const property = fc.property(fc.nat(), actions, (seed, steps) => {
      const [game, random] = [sampleGame({ game: name, seed, moves: 5 }), new Random(seed)];
      const { present } = game;
      for (const action of steps.slice(0, 25)) {
        const line = random.pick(present.tree.lines);
        const kept = present.tree.lines.filter((other) => action !== 'remove' || other !== line).map(movesOf);
        if (action === 'play') game.play(random.pick(present.rules.legal(present.state).slice(0, 2)));
        else if (action === 'seek') present.seek(random.below(8), line);
        else if (action === 'promote' || line !== game.tree.main) game.tree[action](line);
        const now = present.tree.lines.map(movesOf);
        for (const moves of kept) expect(now.some((other) => other.startsWith(moves.slice(0, -1)))).toBe(true);
        const open = present.tree.lines.filter(({ last }) => !last.isSealed).map(movesOf);
        expect(new Set(open).size).toBe(open.length);
        expect(present.tree.lines).toContain(present.line);
      }
      expect(linesOf(reloaded(game))).toEqual(linesOf(game));
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it('leave `moves` and `cursor` to the position on the table', () => {
    const game = sampleGame({ game: name, moves: 9 });
    const before = toRecord(game);
    deviate(game, 4);
    const { variations, ...plain } = toRecord(game);
    expect(variations).toEqual([{ main: true, moves: before.moves }]);
    expect(fromRecord(plain).present.state).toEqual(game.present.state);
    // As a program that keeps the key but does not know it would play on.
    expect(fromRecord({ ...plain, variations, moves: [], cursor: 0 }).tree.lines[0].last.depth).toBe(9);
  });
});

describe('a line', () => {
  it('is followed when its move is played again', () => {
    const game = sampleGame({ moves: 9 });
    const { present } = game;
    const { move } = present.steps[3];
    deviate(game, 3);
    present.seek(3);
    game.play(move);
    expect([present.line, present.tree.lines.length, present.steps.length]).toEqual([present.tree.lines[0], 2, 9]);
  });

  it('is joined again only when the blind choices turn out to be its own', () => {
    const game = sampleGame({ players: 3, moves: 10 });
    const { present } = game;
    const [main, moves] = [present.line, present.steps.slice(6, 9).map(({ move }) => move)];
    present.seek(6);
    const seen = moves.map(
      (move) => (game.play(move), [present.line === main, present.canRedo, present.tree.lines.length]),
    );
    expect(seen).toEqual([
      [false, false, 2],
      [false, false, 2],
      [true, true, 1],
    ]);
  });

  it('keeps its own ending, and the game can go on from there', () => {
    const game = fromRecord({ ...toRecord(sampleGame({ moves: 5 })), ending: { reason: 'timeout', seat: 1 } });
    const { move } = game.present.steps[4];
    game.present.seek(4);
    game.play(move);
    expect(game.present.isAtEnding).toBe(false);
    expect(reloaded(game).tree.lines.map(({ ending }) => ending?.reason)).toEqual(['timeout', undefined]);
  });

  it('that is deleted while visited gives way to where it branched off', () => {
    const game = sampleGame({ moves: 9 });
    deviate(game, 4);
    game.remove(game.present.line);
    expect([game.present.at, game.present.steps.length]).toEqual([4, 9]);
    expect(() => game.remove(game.present.line)).toThrow('main line cannot be deleted');
  });

  it.each([
    [[{ moves: [{ seat: 0, type: 'explore', card: 99 }] }], 'Variation 1: Move 1: Id 99'],
    [[{ moves: [] }, { parent: 0, from: 3, moves: [] }], 'Variation 2: “parent” names no earlier variation with 3'],
    [[{ parent: 0, from: 1, moves: [] }], 'Variation 1: “parent”'],
    [[{}], '“variations[0].moves” is missing'],
  ])('that is damaged is named: %j', (variations, cause) => {
    expect(() => fromRecord({ ...toRecord(sampleGame({ moves: 2 })), variations })).toThrow(cause);
  });
});

describe('the timeline', () => {
  it('shows a chosen card once it is revealed, or to a lone person who chose it', () => {
    const game = sampleGame({ moves: 5 });
    const { seat } = game.present.steps[4];
    const timelineFor = (people) =>
      timelineOf(game, game.present, new Secrets(game, new Viewer('screen', people, game.present)));
    const hidden = (people) => timelineFor(people).moves.flatMap(({ move }, i) => (move ? [] : [i]));
    expect([hidden([0, 1]), hidden([1 - seat]), hidden([]), hidden([seat])]).toEqual([[4], [4], [4], []]);
    game.present.seek(0);
    expect(hidden([0, 1])).toEqual([4]);
    deviate(game, 4);
    expect(timelineFor([0, 1])).toMatchObject({ forks: [4], lines: [{}, { from: 4, first: { move: null } }] });
  });
});
