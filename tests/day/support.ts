import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { USUAL_TERMS } from '@shared/day';
import { english } from '@shared/translate';
import { enterRoom } from '../../scripts/drive/group-program';
import { planDay } from '../../src-main/arena/day/publish';
import { runDay } from '../../src-main/arena/day/running-day';
import { BoardReader } from '../../src-main/arena/tournament/boards';
import { range } from '../../src-main/base/lists';
import { Random } from '../../src-main/base/random';
import { knownBot } from '../../src-main/bots/known';
import { scratch } from '../support/files';
import { SECRET } from '../support/network';

/** So long that only `skipper` makes anybody late. */
export const TIMES = { limitMs: 1_000_000, walkoverMs: 3_500_000 };

export const planOf = (count, terms = {}, bots = {}) => ({
  terms: { ...USUAL_TERMS, ...TIMES, game: 'faraway', options: { advanced: false }, dialect: {}, ...terms },
  groups: range(count, 1).map((n) => ({ name: `G${n}`, title: `Group ${n}`, bot: bots[`G${n}`] ?? null })),
  venue: { address: '127.0.0.1', port: 0 },
  language: 'en',
});

/** Gives a function that lets time pass at once. */
export function skipper() {
  let skipped = 0;
  const now = performance.now.bind(performance);
  performance.now = () => now() + skipped;
  onTestFinished(() => void delete performance.now);
  return (ms) => void (skipped += ms);
}

export const boardIn = async (folder) => (await new BoardReader(folder).read()).board;

/** The day's board, once it passes the check. */
export const boardWhere = (folder, passes) =>
  vi.waitUntil(async () => ((board) => passes(board.day) && board)(await boardIn(folder)), {
    timeout: 600_000,
    interval: 50,
  });

export const gameIn = ({ day }, id) => day.games.find((game) => game.id === id);
export const settled = async (folder, id) =>
  gameIn(await boardWhere(folder, (day) => gameIn({ day }, id)?.state === 'settled'), id);
export const told = ({ verdict, rulings }) => [...verdict, ...rulings].map(english).join(' ');
export const fileIn = (folder, name) => readFileSync(join(folder, name), 'utf8');

let seed = 0;

export function programsAt(url) {
  const enter = async (name, room, hosts) => {
    const program = await enterRoom({ url, secret: SECRET, room, name, seed: ++seed }, hosts);
    onTestFinished(program.close);
    return program;
  };
  /** `habits` are by name. Gives the result as the programs see it. */
  async function play({ room, names }, habits = {}) {
    const host = await vi.waitUntil(async () => {
      const program = await enter(names[0], room, true);
      return program.status === 'SUCCESS' ? program : void program.close();
    }, 600_000);
    const both = [host, await enter(names[1], room, false)];
    return (await Promise.all(both.map((program, side) => program.play(habits[names[side]]))))[0];
  }
  return { enter, play };
}

export async function runningDay(count, terms, bots, prefix = '') {
  const folder = join(scratch(), 'day');
  const plan = planOf(count, terms, bots);
  for (const group of plan.groups) group.name = prefix + group.name;
  await planDay(folder, plan, new Random(1));
  const said = [];
  const say = (text) => said.push(english(text));
  const commandOf = (bot) => knownBot(bot, []) ?? { line: bot };
  const running = await runDay(folder, { secret: SECRET, venue: {}, commandOf, say, warn: say, rescue: vi.fn() });
  onTestFinished(running.close);
  const board = await boardWhere(folder, ({ state }) => state !== 'resting');
  const url = `ws://${board.day.server}`;
  return { folder, said, url, running, games: board.day.games, ...programsAt(url) };
}
