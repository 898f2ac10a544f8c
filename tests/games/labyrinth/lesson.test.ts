import { describe, expect, it } from 'vitest';
import { Random } from '../../../src-main/base/random';
import { moduleOf } from '../../../src-main/games/lookup';
import { guideMakerOf, lessonGame } from '../../../src-main/learning';
import { followScript, names } from '../../support/learning';

describe('the Labyrinth lesson', () => {
  it('finds a treasure in each of two turns, and only the second needs the spare turned', async () => {
    const states = await followScript('labyrinth');
    const { script, improvise } = await moduleOf('labyrinth').lesson();
    expect(states.map(({ players }) => players[0].finds.length)).toEqual([0, 1, 2, 2]);
    expect(script[0].map(({ open }, turn) => open === states[turn].spare.open)).toEqual([true, false, true]);
    expect(improvise(states[1]).open).not.toBe(states[1].spare.open);
  });

  it('asks only for moves that reach the target, wherever the learner goes', async () => {
    const game = await lessonGame('labyrinth', names);
    const { present } = game;
    const guide = (await guideMakerOf(game))(present, {});
    const random = new Random(2);
    const progress = ({ players, winner }) => players[0].finds.length + Number(winner === 0);
    let asked = 0;
    while (present.toMove !== null && present.at < 40) {
      const { wanted, hasStrayed } = guide.status();
      expect(hasStrayed).toBe(false);
      if (wanted) {
        asked++;
        expect(progress(present.rules.play(present.state, { type: 'turn', ...wanted }))).toBe(
          progress(present.state) + 1,
        );
      }
      game.play(random.pick(present.rules.legal(present.state)));
    }
    expect(asked).toBeGreaterThan(1);
  });
});
