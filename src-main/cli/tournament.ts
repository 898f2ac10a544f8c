import { Command, Option } from 'commander';
import { mergedReport, tournamentReport } from '../arena/tournament/merge';
import { enter, entrantNames, planOf } from '../arena/tournament/play';
import { MOST_ENTRANTS, readTournament, writeTournament } from '../arena/tournament/spec';
import { checkRoomFor } from '../arena/tournament/terms';
import { Random } from '../base/random';
import { rulesOf } from '../games/lookup';
import { checkWritable } from '../storage/write-file';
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
} from './flags';
import { progressBar } from './progress';
import { tellStandings, warn } from './standings';

interface Flags {
  deals?: number;
  out?: string;
  game: string;
  thinkMs: number;
  seed: number;
  jobs: number;
  shard?: [index: number, count: number];
  merge?: string[];
  excludeOnFault?: true;
  json?: boolean;
}

async function play(bots: string[], flags: Flags, command: Command): Promise<void> {
  const { game, deals, out: folder, thinkMs, seed, jobs, shard = [1, 1] } = flags;
  if (bots.length < 2 || bots.length > MOST_ENTRANTS) command.error(`error: name from 2 to ${MOST_ENTRANTS} bots`);
  if (deals === undefined) command.error('error: say how many deals to play, with --deals N');
  if (folder === undefined) command.error('error: say where the games go, with --out FOLDER');
  const options = optionsFrom(game, flags);
  rulesOf(game).deal(2, options, new Random(seed)); // refuses options that do not fit two players
  const excludeOnFault = flags.excludeOnFault ?? (await readTournament(folder))?.excludeOnFault ?? false;
  const terms = { version: 1 as const, game, options, thinkMs, seed, deals, excludeOnFault };
  await checkRoomFor(folder, { ...terms, entrants: entrantNames(bots).map((name) => ({ name })) });

  const commands = await botCommands(bots);
  const tournament = { ...terms, entrants: await enter(bots, commands, jobs) };
  await checkWritable(folder);
  const commandOf = ({ bot }: { bot: string }) => commands[bots.indexOf(bot)];
  const plan = await planOf(tournament, { folder, jobs, shard, commandOf, warn: console.error });
  await writeTournament(folder, tournament);
  if (plan.played > 0) console.error(`${plan.played} of ${plan.games} games are already played.`);

  const bar = progressBar({ format: '{bar} {value}/{total} games, {eta_formatted} left' });
  bar.start(plan.games, plan.played);
  await plan.play(() => bar.increment()).finally(() => bar.stop());
  await tellStandings(await tournamentReport(tournament, [folder], warn), folder, flags.json);
}

async function merge(folders: string[], { out = folders[0], excludeOnFault, json }: Flags): Promise<void> {
  await tellStandings(await mergedReport(folders, out, excludeOnFault, warn), out, json);
}

export const tournamentCommand = new Command('tournament')
  .description('let each bot play each other, on the same deals from both seats')
  .argument('[BOT...]', 'names or commands')
  .addOption(dealsFlag())
  .option('--out <FOLDER>', 'where the games and the standings go')
  .addOption(gameFlag())
  .addOption(thinkFlag())
  .addOption(seedFlag())
  .addOption(jobsFlag())
  .option('--exclude-on-fault', 'a late, illegal or missing move excludes its bot')
  .addOption(shardFlag('play only the i-th of n equal parts'))
  .addOption(
    new Option(
      '--merge <FOLDER...>',
      'play nothing, and report on the folders of tournaments, of referees or of a day',
    ).conflicts(['deals', 'shard']),
  )
  .option('--json', 'print the standings as JSON')
  .action((bots: string[], flags: Flags, command: Command) =>
    flags.merge ? merge(flags.merge, flags) : play(bots, flags, command),
  );
for (const flag of variantFlags()) tournamentCommand.addOption(flag);
