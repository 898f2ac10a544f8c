// npm run train -- [GAME] [FLAGS]. docs/master.md says what is learnt.
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { Argument, Command } from 'commander';
import { wholeNumber } from '../../src-main/cli/flags';
import { progressBar } from '../../src-main/cli/progress';
import { ROOT } from '../drive/places';
import { curveOf } from './curve';
import { PlanError, Run, type Places, type Plan } from './run';
import { SUBJECTS } from './subjects';

type Flags = Pick<Plan, 'seed' | 'generations' | 'threads'> & Partial<Places & Pick<Plan, 'games'>>;

async function train(game: string, { seed, generations, threads, ...flags }: Flags): Promise<void> {
  const subject = SUBJECTS[game];
  const placeOf = (given: string | undefined, usual: string) =>
    given === undefined ? join(ROOT, usual) : resolve(process.env.INIT_CWD ?? '', given);
  const places = {
    folder: placeOf(flags.folder, `training-runs/${game}-${seed}`),
    out: placeOf(flags.out, subject.file),
  };
  const run = new Run({ game, seed, games: flags.games ?? subject.games, generations, threads }, places);
  const done = run.generations.length;
  if (done > 0) console.error(`Going on after generation ${done} of ${generations}, from ${places.folder}.`);

  const format = `Learning ${game} {bar} {percentage}%, error {error}, {eta_formatted} left`;
  const bar = progressBar({ format, noTTYOutput: true, notTTYSchedule: 30_000, etaBuffer: 200 });
  bar.start(1, done / generations, { error: '–' });
  try {
    await run.finish((share, error) => bar.update(share, { error: error.toFixed(2) }));
  } finally {
    bar.stop();
  }
  console.log(curveOf(run.generations, subject.unit));
  const last = run.generations.findLastIndex(({ isLetIn }) => isLetIn);
  console.log(
    last < 0
      ? `No generation beat the weights in ${places.out}, so they stay.`
      : `${places.out} has the weights of generation ${last + 1}. The bots get them with the next build.`,
  );
}

const command = new Command('npm run train --')
  .description('Learns a game by self-play. After a kill, the same command goes on.')
  .addArgument(new Argument('[game]').choices(Object.keys(SUBJECTS)))
  .option('--seed <N>', 'with the same flags, a seed always gives the same weights', wholeNumber(0, 2 ** 31 - 1), 1)
  .option('--games <N>', 'of self-play (default: as many as made the shipped weights)', wholeNumber(10, 1e10))
  .option('--generations <N>', 'each ends with a match and a checkpoint', wholeNumber(1, 1000), 12)
  .option('--threads <N>', 'processes that play and learn', wholeNumber(1, 256), availableParallelism())
  .option('--out <FILE>', 'the weights to beat and replace (default: the shipped ones)')
  .option('--folder <FOLDER>', 'for the checkpoint (default: in training-runs)')
  .action(async (game: string | undefined, flags: Flags) => {
    if (!game && (flags.out ?? flags.folder ?? flags.games))
      throw new PlanError('Name the game that these flags are for.');
    for (const one of game ? [game] : Object.keys(SUBJECTS)) await train(one, flags);
  });

try {
  await command.parseAsync();
} catch (error) {
  if (!(error instanceof PlanError)) throw error;
  command.error(error.message);
}
