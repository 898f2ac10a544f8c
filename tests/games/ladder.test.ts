import { describe, expect, it, onTestFinished } from 'vitest';
import { LEVELS, TIMED_LEVEL } from '@shared/ladder';
import { Random } from '../../src-main/base/random';
import { knownBot } from '../../src-main/bots/known';
import { BotClient } from '../../src-main/bots/client';
import { GAMES } from '../../src-main/games/lookup';
import { requestFor } from '../../src-main/match/player';

const UNTIMED = LEVELS.filter((level) => level !== TIMED_LEVEL);

/** The first moves of a game that one bot plays against itself. Each is checked by the rules. */
async function movesOf(rules, level, variants, thinkMs) {
  const client = new BotClient({ command: { builtIn: level }, seed: 1, graceMs: 60_000 });
  onTestFinished(() => client.close());
  let state = rules.start(rules.deal(3, { ...rules.defaultOptions, variants }, new Random(1)), 3);
  const moves = [];
  while (moves.length < 12) {
    const { turn, accept, signal } = requestFor(rules, state, new AbortController().signal);
    moves.push(accept((await client.ask({ turn, thinkMs, signal })).move));
    state = rules.play(state, moves.at(-1));
  }
  return moves;
}

describe.each(GAMES)('the ladder of $rules.id', ({ rules, ladder }) => {
  it('rises from level to level', () => {
    const ratings = LEVELS.map((level) => ladder[level]);
    expect(ratings).toEqual([...new Set(ratings)].sort((a, b) => a - b));
  });

  it.each(UNTIMED)('%s plays the same with any time, under all variants at once', async (level) => {
    const [hurried, calm] = await Promise.all([1, 9000].map((ms) => movesOf(rules, level, rules.variants, ms)));
    expect(hurried).toEqual(calm);
  });
});

it('leaves a user’s own bot its name, if a level has since taken it', () => {
  expect(knownBot('expert', [{ name: 'expert', command: 'mine' }])).toEqual({ line: 'mine' });
  expect(knownBot('expert', [])).toEqual({ builtIn: 'expert' });
});
