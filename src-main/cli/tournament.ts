import { join } from 'node:path';
import { Command, Option } from 'commander';
import { message } from '@shared/message';
import { printable } from '@shared/names';
import { english } from '@shared/translate';
import { onceEach } from '../arena/once-each';
import { enter, entrantNames, planOf } from '../arena/tournament/play';
import { reportText, writeReports } from '../arena/tournament/reports';
import { ResultsFolder, type ResultFile } from '../arena/tournament/results-folder';
import { gamesIn, MOST_ENTRANTS, readTournament, writeTournament, type Tournament } from '../arena/tournament/spec';
import { standingsOf } from '../arena/tournament/standings';
import { checkRoomFor, merged } from '../arena/tournament/terms';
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

async function report(tournament: Tournament, folders: string[], { out = folders[0], json }: Flags): Promise<void> {
  const files: ResultFile[] = [];
  for (const folder of folders) {
    const results = await new ResultsFolder(folder).read(tournament);
    for (const id of results.unreadable)
      console.error(`${printable(join(folder, id))} cannot be read, and counts as not played.`);
    for (const file of results.files) if (file.line.points) files.push(file);
  }
  const { counted, playedTwice } = onceEach(files);
  if (playedTwice > 0) console.error(english(message('command.playedTwice', { n: playedTwice })));
  const games = counted.sort((a, b) => (a.place < b.place ? -1 : 1)).map(({ line }) => line);
  const { game, options, thinkMs, seed, deals, excludeOnFault, entrants } = tournament;
  const standings = standingsOf(entrants, games, excludeOnFault);
  const summary = {
    game,
    options,
    thinkMs,
    seed,
    deals,
    excludeOnFault,
    games: games.length,
    planned: gamesIn(tournament),
    standings,
  };
  console.log(json ? JSON.stringify(summary) : reportText(summary));
  await writeReports(out, summary);
  console.error(`The standings are in ${printable(join(out, 'standings.html'))}, and beside it as text, JSON and CSV.`);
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
  await report(tournament, [folder], flags);
}

async function merge(folders: string[], flags: Flags, command: Command): Promise<void> {
  const parts = [];
  for (const folder of folders) {
    const tournament = await readTournament(folder);
    if (!tournament) command.error(`error: there is no tournament in ${printable(folder)}`);
    parts.push({ folder, tournament });
  }
  const whole = merged(parts, flags.excludeOnFault);
  await checkRoomFor(flags.out ?? folders[0], whole);
  await report(whole, folders, flags);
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
    new Option('--merge <FOLDER...>', 'play nothing, and report on the games in these folders').conflicts([
      'deals',
      'shard',
    ]),
  )
  .option('--json', 'print the standings as JSON')
  .action((bots: string[], flags: Flags, command: Command) =>
    flags.merge ? merge(flags.merge, flags, command) : play(bots, flags, command),
  );
for (const flag of variantFlags()) tournamentCommand.addOption(flag);
