// Each sentence of the coach is held to the legal moves of the positions that it speaks of.
import { expect, it } from 'vitest';
import { eagerMove, labyrinthRace } from '../../../scripts/drive/labyrinth';
import { Random } from '../../../src-main/base/random';
import { coach } from '../../../src-main/games/labyrinth/coach';
import { rules as labyrinth } from '../../../src-main/games/labyrinth/rules';
import { push } from '../../../src-main/games/labyrinth/rules/play';

const pushOf = ({ side, index, open }) => side + index + open;
const pushesOf = (state) => [...new Map(labyrinth.legal(state).map((move) => [pushOf(move), move])).values()];
const movesOf = (state, seat) => labyrinth.legal({ ...state, toMove: seat });

/** Whether the move finds the seat's treasure, or wins. */
function arrives(state, seat, move) {
  const after = labyrinth.play({ ...state, toMove: seat }, move);
  return after.winner === seat || after.players[seat].stack.length < state.players[seat].stack.length;
}
const canArrive = (state, seat) => movesOf(state, seat).some((move) => arrives(state, seat, move));

const waysFor = (state, seat) =>
  new Set(
    movesOf(state, seat)
      .filter((move) => arrives(state, seat, move))
      .map(pushOf),
  ).size;

function keepsOut(state, move) {
  const after = labyrinth.play(state, move);
  return after.winner === null && !canArrive(after, after.toMove);
}

const treasuresFor = (state, seat) =>
  new Set(
    movesOf(state, seat).flatMap((move) => push(state, move, move.open).board[move.to[0]][move.to[1]].treasure ?? []),
  ).size;

function shareInReach(state, seat) {
  const pushes = pushesOf(state);
  return Math.round(
    (100 * pushes.filter((move) => canArrive(push(state, move, move.open), seat)).length) / pushes.length,
  );
}

function check({ key, values }, before, played, best) {
  const [seat, next] = [before.toMove, (before.toMove + 1) % before.players.length];
  const rival = 'ABC'.indexOf(values?.name);
  const [bad, good] = [played, best].map((move) => labyrinth.play(before, move));
  const withSamePush = labyrinth.legal(before).filter((move) => pushOf(move) === pushOf(played));
  const missed = (isHome, isByWalk) => () =>
    expect([
      arrives(before, seat, best),
      arrives(before, seat, played),
      good.winner === seat,
      withSamePush.some((move) => arrives(before, seat, move)),
    ]).toEqual([true, false, isHome, isByWalk]);
  const near = (isHome) => () =>
    expect([bad.players[seat].stack.length === 0, shareInReach(bad, seat), shareInReach(good, seat)]).toEqual([
      isHome,
      values.less,
      values.more,
    ]);
  const claims = {
    home: missed(true, false),
    homeByWalk: missed(true, true),
    treasure: missed(false, false),
    treasureByWalk: missed(false, true),
    wayHome: () =>
      expect([bad.players[rival].stack, canArrive(bad, rival), canArrive(good, rival)]).toEqual([[], true, false]),
    wayToTreasure: () =>
      expect([before.variants, canArrive(bad, rival), canArrive(good, rival)]).toEqual([['openTargets'], true, false]),
    laterWays: () => expect([waysFor(bad, rival), waysFor(good, rival)]).toEqual([values.n, values.fewer]),
    ways: () => expect([waysFor(bad, seat), waysFor(good, seat)]).toEqual([values.less, values.n]),
    nearTreasure: near(false),
    nearHome: near(true),
    onward() {
      expect([played, best].map((move) => arrives(before, seat, move))).toEqual([true, true]);
      expect([treasuresFor(bad, seat), treasuresFor(good, seat)]).toEqual([values.less, values.n]);
    },
    freedom: () => expect([treasuresFor(bad, rival), treasuresFor(good, rival)]).toEqual([values.n, values.fewer]),
  };
  expect(rival).not.toBe(seat);
  if (/near|way[HT]/.test(key)) expect(rival).toBe(next);
  const claim = key.split('.').at(-1);
  claims[claim]();
  return claim;
}

it('what the coach says of a mistake is so', () => {
  const seen = new Set();
  for (let seed = 1; seed <= 12; seed++) {
    const random = new Random(seed);
    const { present } = labyrinthRace({
      seed,
      players: 2 + (seed % 2),
      moves: 600,
      options: { cards: 2, ...(seed > 6 && { variants: ['openTargets'] }) },
    });
    for (let index = Math.max(0, present.steps.length - 4); index < present.steps.length; index++) {
      const before = present.stateAt(index);
      const best = eagerMove(before, random);
      const legal = labyrinth.legal(before);
      const beside = legal.filter((move) => pushOf(move) === pushOf(best));
      // The game's own last moves may have let the winner home.
      const blocking = index === present.steps.length - 2 && pushesOf(before).find((move) => keepsOut(before, move));
      const pairs = [random.pick(legal), random.pick(beside), eagerMove(before, random)].map((move) => [move, best]);
      for (const [played, better] of blocking ? [...pairs, [present.steps[index].move, blocking]] : pairs) {
        if (labyrinth.play(before, played).winner !== null) continue;
        const { why, idea, isDeep } = coach.reasonFor({
          before,
          seat: before.toMove,
          names: [...'ABC'],
          played: { move: played },
          best: { move: better },
        });
        if (!isDeep) seen.add(`${idea} ${check(why, before, played, better)}`);
      }
    }
  }
  expect([...seen].sort()).toEqual([
    'block laterWays',
    'block wayHome',
    'block wayToTreasure',
    'opened freedom',
    'passed home',
    'passed homeByWalk',
    'passed treasure',
    'passed treasureByWalk',
    'waiting nearHome',
    'waiting nearTreasure',
    'waiting onward',
    'waiting ways',
  ]);
});
