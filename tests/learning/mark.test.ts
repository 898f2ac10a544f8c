import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { guideMakerOf, lessonGame } from '../../src-main/learning';
import { fromRecord, toRecord } from '../../src-main/table/loaded-game';
import { scratch } from '../support/files';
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

  it('keeps one stored game of each kind, and never removes a plain one', async () => {
    const home = scratch();
    const { controller, call, says } = await quickInstance(home);
    await call('startLesson', { game: 'labyrinth', names });
    await says({ kind: 'lesson' });
    const plain = join(home, 'games', 'plain.spieltisch');
    const text = JSON.stringify({ ...lesson, seats: lesson.seats.toReversed() });
    writeFileSync(plain, text);
    for (const game of ['faraway', 'faraway', 'faraway']) await call('startLesson', { game, names });
    for (const level of ['easy', 'easy']) await call('startPuzzle', { game: 'faraway', level, names });
    await controller.closeGame();
    const stored = (await controller.autosaves.list()).filter(({ id }) => id !== 'plain');
    expect(stored.map(({ game, learning }) => `${game} ${learning}`).sort()).toEqual([
      'faraway lesson',
      'faraway puzzle',
      'labyrinth lesson',
    ]);
    expect(readFileSync(plain, 'utf8')).toBe(text);
  });
});
