// Plays a tournament as one arena run for each pairing.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { message } from '@shared/message';
import { isSameName, shorten } from '@shared/names';
import { range } from '../../base/lists';
import { Refusal } from '../../base/refusal';
import { BotClient } from '../../bots/client';
import type { BotFault } from '../../bots/fault';
import type { BotCommand } from '../../bots/spawn';
import { playedIn } from '../results';
import { playMissing } from '../scheduler';
import { startRefusal } from '../worker';
import { pairingsOf, type Entrant, type Tournament } from './spec';

/** Does the work for each item, `jobs` at a time. After a failure, no more is begun. */
async function inParallel<T>(items: T[], jobs: number, work: (item: T, index: number) => Promise<void>): Promise<void> {
  const waiting = [...items.entries()];
  async function job() {
    for (let next; (next = waiting.shift());)
      await work(next[1], next[0]).catch((error) => (waiting.splice(0), Promise.reject(error)));
  }
  const failure = (await Promise.allSettled(range(jobs).map(job))).find((end) => end.status === 'rejected');
  if (failure) throw failure.reason;
}

/** A bot that is typed twice gets a number. */
export function entrantNames(bots: string[]): string[] {
  const names: string[] = [];
  for (const bot of bots) {
    const numbered = range(bots.length, 1).map((n) => (n > 1 ? `${bot} (${n})` : bot));
    names.push(numbered.find((name) => !names.includes(name)) ?? bot);
  }
  return names;
}

/** Starts each bot once, and refuses with all that do not start. */
export async function enter(bots: string[], commands: BotCommand[], jobs: number): Promise<Entrant[]> {
  const ownNames: string[] = [];
  const failures: Refusal[] = [];
  await inParallel(commands, jobs, async (command, i) => {
    const client = new BotClient({ command, threads: 1 });
    try {
      const ownName = shorten(await client.start(), 40);
      ownNames[i] = 'line' in command && command.line === bots[i] ? ownName : '';
    } catch (fault) {
      failures.push(startRefusal(bots[i], (fault as BotFault).text, await client.takeErrors()));
    }
    client.close();
  });
  if (failures.length > 0)
    throw new Refusal(
      failures.map(({ text }) => text).reduce((first, second) => message('command.lines', { first, second })),
    );

  const names = entrantNames(bots);
  const isUnique = (title: string) => [...names, ...ownNames].filter((other) => isSameName(other, title)).length === 1;
  return bots.map((bot, i) => ({
    name: names[i],
    bot,
    title: ownNames[i] && isUnique(ownNames[i]) ? ownNames[i] : names[i],
  }));
}

export interface Share {
  folder: string;
  jobs: number;
  shard: [index: number, count: number];
  commandOf(entrant: Entrant): BotCommand;
  warn(text: string): void;
}

/** Finds what this shard has left to play. */
export async function planOf(tournament: Tournament, { folder, jobs, shard: [shard, shards], commandOf, warn }: Share) {
  const plans = [];
  for (const [index, { entrants, run, folder: own }] of pairingsOf(tournament).entries()) {
    const deals = range(tournament.deals).filter((deal) => (index * tournament.deals + deal) % shards === shard - 1);
    const wanted = new Set(deals);
    const outcomes = (await playedIn(join(folder, own), run, warn)).filter(({ deal }) => wanted.has(deal));
    plans.push({ entrants, run, deals, outcomes, folder: join(folder, own) });
  }
  const open = plans.filter(({ deals, outcomes }) => outcomes.length < 2 * deals.length);
  const threads = Math.max(1, Math.floor(availableParallelism() / jobs));
  const jobsEach = Math.max(1, Math.floor(jobs / Math.max(1, open.length)));
  return {
    games: plans.reduce((count, { deals }) => count + 2 * deals.length, 0),
    played: plans.reduce((count, { outcomes }) => count + outcomes.length, 0),
    play: (onGame: () => void) =>
      inParallel(open, jobs, ({ entrants, outcomes, ...plan }) => {
        const pairing = { typed: entrants.map(({ bot }) => bot), titles: entrants.map(({ title }) => title), threads };
        return playMissing({ ...plan, commands: entrants.map(commandOf), jobs: jobsEach, pairing }, outcomes, onGame);
      }),
  };
}
