import { describe, expect, it } from 'vitest';
import { guideMakerOf, lessonGame } from '../../src-main/learning';
import { fromRecord } from '../../src-main/record/read';
import { toRecord } from '../../src-main/record/write';
import { names, quickInstance } from '../support/learning';

describe('the mark', async () => {
  const lesson = toRecord(await lessonGame('faraway', names));
  it.each([
    { learning: 7 },
    { learning: null },
    { learning: { kind: 'exam' } },
    { learning: { kind: 'puzzle', level: 'easy' } },
    { learning: { kind: 'puzzle', level: 'easy', opening: [] } },
    { learning: { kind: 'puzzle', level: 'easy', opening: [{ seat: 0, type: 'explore', card: 999 }] } },
    { setup: { ...lesson.setup, hands: lesson.setup.hands.toReversed() } },
    { seats: lesson.seats.toReversed() },
    { mode: 'network' },
  ])('is ignored if it does not fit (%#)', async (change) => {
    expect(await guideMakerOf(fromRecord(lesson))).not.toBeNull();
    expect(await guideMakerOf(fromRecord({ ...lesson, ...change }))).toBeNull();
  });
});

it('a new lesson deletes no earlier one', async () => {
  const { session, call, says, stored } = await quickInstance();
  for (const game of ['labyrinth', 'faraway', 'faraway']) {
    await call('startLesson', { game, names });
    await says({ kind: 'lesson' });
  }
  await session.closeGame();
  expect((await stored()).map(({ learning }) => learning)).toEqual(['lesson', 'lesson', 'lesson']);
});
