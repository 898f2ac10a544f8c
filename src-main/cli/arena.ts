import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { summarise, summaryText, verdictOf } from '../arena/report';
import { playedIn, readResults } from '../arena/results';
import { playMissing } from '../arena/scheduler';
import type { ArenaSpec, Outcome } from '../arena/spec';
import { range } from '../base/lists';
import { Random } from '../base/random';
import { checkPlayerCount, MOST_SEATS, rulesOf } from '../games/lookup';
import {
  botCommands,
  dealsFlag,
  gameFlag,
  jobsFlag,
  optionsFrom,
  seedFlag,
  shardFlag,
  thinkFlag,
  variantFlags,
  wholeNumber,
} from './flags';
import { progressBar } from './progress';

interface Flags {
  deals?: number;
  game: string;
  players?: number;
  thinkMs: number;
  seed: number;
  jobs: number;
  sprt?: number;
  shard?: [index: number, count: number];
  out?: string;
  merge?: string[];
  json?: boolean;
}

function report(run: ArenaSpec, outcomes: Outcome[], { json, sprt }: Flags, folder?: string): void {
  const summary = summarise(run, outcomes, sprt);
  console.log(json ? JSON.stringify({ ...summary, folder }) : summaryText(summary));
}

/** The run's first folder that is unfinished: a killed run goes on, and a finished one is played anew. */
async function defaultFolder(run: ArenaSpec, games: number, { sprt }: Flags): Promise<string> {
  const name = `${run.game}-${createHash('sha256').update(JSON.stringify(run)).digest('hex').slice(0, 8)}`;
  for (let attempt = 1; ; attempt++) {
    const folder = join('arena-runs', `${name}-${attempt}`);
    const outcomes = await playedIn(folder, run, () => undefined);
    if (outcomes.length < games && (sprt === undefined || !verdictOf(run, outcomes, sprt))) return folder;
  }
}

async function play(bots: string[], flags: Flags, command: Command): Promise<void> {
  const { game, players = bots.length, thinkMs, seed, jobs, shard: [shard, shards] = [1, 1] } = flags;
  if (bots.length < 2) command.error('error: name at least two bots');
  if (flags.deals === undefined) command.error('error: say how many deals to play, with --deals N');
  if (bots.length > players) command.error(`error: ${bots.length} bots do not fit ${players} seats`);
  if (flags.shard && !flags.out) command.error('error: --shard needs --out, so that the games can be merged');
  const rules = rulesOf(game);
  checkPlayerCount(rules, players);

  const run: ArenaSpec = { game, bots, players, options: optionsFrom(game, flags), thinkMs, seed };
  // Refuses options that do not fit the players, before anything is written.
  rules.deal(players, run.options, new Random(seed));
  const deals = range(flags.deals).filter((deal) => deal % shards === shard - 1);
  const games = deals.length * players;
  const folder = flags.out ?? (await defaultFolder(run, games, flags));
  const wanted = new Set(deals);
  const outcomes = (await playedIn(folder, run, console.error)).filter(({ deal }) => wanted.has(deal));
  console.error(
    `The games go to ${folder}${outcomes.length > 0 ? `, where ${outcomes.length} of ${games} are already played` : ''}.`,
  );

  const bar = progressBar({ format: '{bar} {value}/{total} games, {eta_formatted} left' });
  bar.start(games, outcomes.length);
  const plan = { run, commands: await botCommands(bots), deals, jobs, folder, sprtMargin: flags.sprt };
  await playMissing(plan, outcomes, () => bar.increment()).finally(() => bar.stop());
  report(run, outcomes, flags, folder);
}

async function merge(folders: string[], flags: Flags, command: Command): Promise<void> {
  for (const folder of folders) {
    if ((await readResults([folder], () => undefined)).length === 0)
      command.error(`error: there are no arena games in ${folder}`);
  }
  const outcomes = await readResults(folders, console.error);
  report(outcomes[0].run, outcomes, flags);
}

export const arenaCommand = new Command('arena')
  .description('let bots play each deal from every seat, and compare them')
  .argument('[BOT...]', 'names or commands; the last fills the seats that are left')
  .addOption(dealsFlag())
  .addOption(gameFlag())
  .option('--players <N>', 'seats at the table (default: one for each bot)', wholeNumber(2, MOST_SEATS))
  .addOption(thinkFlag())
  .addOption(seedFlag())
  .addOption(jobsFlag())
  .addOption(
    new Option('--sprt [ELO]', 'stop once a sequential test decides between a lead of this size and none')
      .preset('30')
      .argParser(wholeNumber(1, 1000)),
  )
  .addOption(shardFlag('play only every n-th deal, from the i-th').conflicts('sprt'))
  .option('--out <FOLDER>', 'where the games go (default: under arena-runs)')
  .addOption(
    new Option('--merge <FOLDER...>', 'play nothing, and report on the games in these folders').conflicts([
      'deals',
      'shard',
    ]),
  )
  .option('--json', 'print the report as JSON')
  .action((bots: string[], flags: Flags, command: Command) =>
    flags.merge ? merge(flags.merge, flags, command) : play(bots, flags, command),
  );
for (const flag of variantFlags()) arenaCommand.addOption(flag);
