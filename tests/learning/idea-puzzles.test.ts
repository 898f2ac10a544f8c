import { expect, it } from 'vitest';
import { range } from '../../src-main/base/lists';
import { Random } from '../../src-main/base/random';
import { rules as faraway } from '../../src-main/games/faraway/rules';
import { puzzleOn } from '../../src-main/learning/idea-puzzles';
import { signal } from '../support/analyst';
import { startCountingAnalyst } from '../support/counting-analyst';

const countingAnalyst = await startCountingAnalyst();

it.each(['climb', 'needs', 'timing'])('a fresh puzzle on %s has one move that is clearly best', async (idea) => {
  const wish = { game: 'faraway', idea, namesFor: (players) => range(players).map(String) };
  const { setup, players, opening, seat, played, best } = await puzzleOn(wish, countingAnalyst, new Random(1), signal);
  const state = opening.reduce(
    (before, move) => faraway.play(before, faraway.readMove(move)),
    faraway.start(setup, players),
  );
  const [top, next] = await countingAnalyst.rate(faraway, state, { move: played });
  expect([faraway.toMove(state), top.move]).toEqual([seat, best]);
  expect(top.lead - next.lead).toBeGreaterThan(1);
  expect((await countingAnalyst.compare(faraway, state, { move: played, versus: best })).idea).toBe(idea);
});
