// What the referee of a tournament day adds to a move's way, beside a relay that has none. Both run in a process of their own.
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { DayGame } from '@shared/day';
import { BoardReader } from '../../src-main/arena/tournament/boards';
import { range } from '../../src-main/base/lists';
import { spieltisch } from '../drive/command';
import { enterRoom, type Habits } from '../drive/group-program';
import { scratchFolder } from '../drive/places';
import { median, ms, percentile } from './statistics';

const GROUPS = 32;
/** Far less than real programs take, so that the referee has more to do at once. */
const THINK_MS = 20;
const SECRET = 'bench';

type Planned = Pick<DayGame, 'room' | 'names' | 'table'>;

/** Plays all tables at once, and gives the time from each move's sending to its arrival. */
async function playRound(url: string, games: Planned[]): Promise<number[]> {
  const delays: number[] = [];
  async function play({ room, names, table }: Planned) {
    const sent: number[] = [];
    const habits: Habits = {
      move: async (at, legal) => (await sleep(THINK_MS), (sent[at] = performance.now()), legal),
      heard: (at) => delays.push(performance.now() - sent[at]),
    };
    const enter = (side: number) =>
      enterRoom({ url, secret: SECRET, room, name: names[side], seed: delays.length + table }, side === 0);
    const both = [await enter(0), await enter(1)];
    if ((await Promise.all(both.map((program) => program.play(habits)))).includes(null))
      throw new Error(`${room} did not end.`);
  }
  await Promise.all(
    range(GROUPS / 2, 1).map(async (table) => {
      for (const game of games) if (game.table === table) await play(game);
    }),
  );
  return delays;
}

export async function refereeDelay(): Promise<void> {
  const home = scratchFolder();
  const [list, folder] = ['list.txt', 'day'].map((name) => join(home, name));
  writeFileSync(
    list,
    range(GROUPS, 1)
      .map((n) => `Group ${n}`)
      .join('\n'),
  );
  await once(spieltisch(home, 'day', 'plan', list, '--out', folder, '--address', '127.0.0.1', '--port', '0'), 'exit');
  const servers = [
    spieltisch(home, 'relay', '--port', '0', '--secret', SECRET),
    spieltisch(home, 'day', 'run', folder, '--secret', SECRET),
  ];
  try {
    const said = await Promise.all(servers.map(({ stdout }) => stdout && once(stdout, 'data')));
    const urls = said.map((text) => `ws://${/127\S+/.exec(String(text))?.[0]}`);
    const [delays, reader] = [urls.map((): number[] => []), new BoardReader(folder)];
    for (let played = 0; ; await sleep(100)) {
      const { day } = (await reader.read()).board;
      if (!day || day.state === 'over') break;
      if (day.round === played) continue;
      const games = day.games.filter(({ round }) => round === day.round);
      for (const [i, url] of urls.entries()) delays[i].push(...(await playRound(url, games)));
      played++;
    }
    for (const [i, all] of delays.entries())
      console.log(
        `  ${['plain relay', 'day'][i]}: ${all.length} moves, median ${ms(median(all))}, 99th percentile ${ms(percentile(all, 0.99))}`,
      );
  } finally {
    await Promise.all(servers.map((server) => server.kill() && once(server, 'exit')));
    rmSync(home, { recursive: true });
  }
}
