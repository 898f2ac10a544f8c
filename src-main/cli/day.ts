// `day`: a tournament of the groups' own programs, from the list to the standings.
import { join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { FORMATS, MOST_GAMES_EACH, MOST_GROUPS, USUAL_PORT, USUAL_TERMS } from '@shared/day';
import type { DayTerms, Group, RulingWish, Venue } from '@shared/day';
import { LANGUAGES, type Language } from '@shared/language';
import { printable, shorten } from '@shared/names';
import { MAX_LIMIT_MS } from '@shared/network';
import { english } from '@shared/translate';
import { serverOf } from '../arena/day/board';
import { DayFolder } from '../arena/day/folder';
import { groupsIn, readList } from '../arena/day/group-list';
import { dayReport, overrule, planDay, SHEETS_FILE } from '../arena/day/publish';
import { groupCalled, rulingText } from '../arena/day/rulings';
import { runDay } from '../arena/day/running-day';
import { gamesPlanned, headlineOf, roundsOf } from '../arena/day/terms';
import { deferred } from '../base/deferred';
import { Refusal, within } from '../base/refusal';
import { knownBot } from '../bots/known';
import { ownAddresses } from '../network/addresses';
import {
  dialectFlags,
  dialectFrom,
  gameFlag,
  optionsFrom,
  secretFlag,
  userSettings,
  variantFlags,
  wholeNumber,
} from './flags';
import { unwrittenRecordText } from './game-text';
import { outliveReader } from './output';
import { onStopSignal } from './signals';
import { tellStandings, warn } from './standings';

type BotFlag = { bot?: [group: string, bot: string][] };

function parseBot(text: string, earlier: BotFlag['bot'] = []): BotFlag['bot'] {
  const [, group, bot] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (bot) return [...earlier, [group, bot]];
  throw new InvalidArgumentError('It must be GROUP=BOT.');
}

const botsGiven = (groups: Group[], { bot = [] }: BotFlag) =>
  new Map(bot.map(([group, given]) => [groupCalled(groups, group).name, given]));

function evenNumber(text: string): number {
  const games = wholeNumber(2, MOST_GAMES_EACH)(text);
  if (games % 2 === 0) return games;
  throw new InvalidArgumentError('It must be even, so that both groups host equally often.');
}

type PlanFlags = BotFlag &
  Venue &
  Pick<DayTerms, 'game' | 'format' | 'limitMs' | 'walkoverMs' | 'excludeOnFault'> & {
    out: string;
    games: number;
    rounds?: number;
    language: Language;
  };

async function plan(list: string, flags: PlanFlags, command: Command): Promise<void> {
  const { out, game, format, rounds = null, limitMs, walkoverMs, excludeOnFault, language, port } = flags;
  if (rounds !== null && format !== 'swiss') command.error('error: --rounds is only for --format swiss');
  const text = await readList(list);
  const listed = within(printable(list), () => groupsIn(text));
  const bots = botsGiven(listed, flags);
  const groups = listed.map((group) => ({ ...group, bot: bots.get(group.name) ?? null }));
  const [options, dialect] = [optionsFrom(game, flags), dialectFrom(flags)];
  const terms = { game, options, format, rounds, gamesEach: flags.games, limitMs, walkoverMs, excludeOnFault, dialect };
  const venue = { address: flags.address ?? ownAddresses()[0].address, port };
  await planDay(out, { terms, groups, venue, language });
  for (const { name, title } of groups) console.log(`${shorten(title, 60)} connects as ${name}.`);
  const size = `${roundsOf(terms, groups.length)} rounds, ${gamesPlanned(terms, groups.length)} games`;
  console.log(`${english(headlineOf(terms, groups.length))}: ${size}.`);
  console.log(`The sheets to print are in ${printable(join(out, SHEETS_FILE))}. “spieltisch day run” begins the day.`);
}

async function run(path: string, flags: BotFlag & Partial<Venue> & { secret: string; json?: true }): Promise<void> {
  outliveReader();
  const { secret, address, port, json } = flags;
  const [settings, folder] = [userSettings(), new DayFolder(path)];
  await settings.load();
  const { groups } = await folder.readDay();
  const given = botsGiven(groups, flags);
  const unplanned = groups.find(({ name, bot }) => given.has(name) && bot === null);
  if (unplanned) throw new Refusal('day.playsItself', { name: unplanned.name });
  const tell = json ? console.error : console.log;
  const done = deferred<unknown>();
  const running = await runDay(path, {
    secret,
    venue: { address, port },
    // A folder can come from anybody, so a command in it is run only when it is typed again.
    commandOf(planned, name) {
      const typed = given.get(name);
      const command = knownBot(typed ?? planned, settings.bots) ?? (typed && { line: typed });
      if (command) return command;
      throw new Refusal('day.botNeedsFlag', { name, bot: shorten(planned, 200) });
    },
    say: (text) => tell(english(text)),
    rescue: (match) => tell(unwrittenRecordText(match)),
    warn,
    ended: () => done.resolve(null),
  });
  tell(`The groups connect to ${serverOf(running.day.venue)}`);
  onStopSignal(done.resolve);
  await done.promise;
  await running.close();
  await tellStandings(await dayReport(running.day, await folder.readRulings()), path, json);
}

interface RuleFlags extends Partial<Record<'draw' | 'void' | 'replay' | 'exclude' | 'readmit', true>> {
  winner?: string;
  reason: string;
}

async function rule(path: string, subject: string, { winner, reason, ...flags }: RuleFlags, command: Command) {
  const kinds = [...(winner === undefined ? [] : ['win']), ...Object.keys(flags)] as RulingWish['kind'][];
  if (kinds.length !== 1)
    command.error('error: give one of --winner, --draw, --void, --replay, --exclude and --readmit');
  const { day, ruling } = await overrule(path, { kind: kinds[0], game: subject, group: winner ?? subject, reason });
  console.log(english(rulingText(day, ruling)));
}

const ms = wholeNumber(1, MAX_LIMIT_MS);

const planCommand = new Command('plan')
  .description('draw the pairings, and write a sheet for each group')
  .argument('<LIST>', 'a file with a group in each line, or a table with a column “Group”')
  .requiredOption('--out <FOLDER>', 'a new folder for the day')
  .addOption(new Option('--format <FORMAT>', 'who meets whom').choices(FORMATS).default(USUAL_TERMS.format))
  .option('--rounds <N>', 'of a Swiss tournament (default: one more than a knockout)', wholeNumber(1, MOST_GROUPS))
  .option('--games <N>', 'in each pairing; the groups host in turn', evenNumber, USUAL_TERMS.gamesEach)
  .option('--limit-ms <MS>', 'the time for a turn', ms, USUAL_TERMS.limitMs)
  .option('--walkover-ms <MS>', 'how long a game waits for its groups', ms, USUAL_TERMS.walkoverMs)
  .option('--exclude-on-fault', 'a late, illegal or missing move excludes its group', USUAL_TERMS.excludeOnFault)
  .option('--no-exclude-on-fault', 'such a move is only noted, or loses its game')
  .option('--bot <GROUP=BOT>', 'this machine plays for that group, with a name or a command', parseBot)
  .option('--address <A>', 'where the relay listens (default: this machine’s in the local network)')
  .option('--port <P>', 'with 0, any free one', wholeNumber(0, 65_535), USUAL_PORT)
  .addOption(new Option('--language <L>', 'of the sheets').choices(LANGUAGES).default('en'))
  .addOption(gameFlag())
  .action(plan);
for (const flag of dialectFlags()) planCommand.addOption(flag);
for (const flag of variantFlags()) planCommand.addOption(flag);

const runCommand = new Command('run')
  .description('run the relay and its referee until all is played; it goes on where it was stopped')
  .argument('<FOLDER>', 'the day')
  .addOption(secretFlag())
  .option('--address <A>', 'in place of the planned one')
  .option('--port <P>', 'in place of the planned one', wholeNumber(0, 65_535))
  .option('--bot <GROUP=BOT>', 'a command is run only if it is given here too', parseBot)
  .option('--json', 'print the standings as JSON')
  .action(run);

const ruleCommand = new Command('rule')
  .description('overrule the referee, also while the day runs')
  .argument('<FOLDER>', 'the day')
  .argument('<GAME|GROUP>', 'a game such as R1T3G2, or a group')
  .option('--winner <GROUP>', 'this group wins the game')
  .option('--draw', 'each gets half of the game')
  .option('--void', 'the game counts for nobody')
  .option('--replay', 'a new game takes its place')
  .option('--exclude', 'the group is excluded')
  .option('--readmit', 'the group is no longer excluded')
  .requiredOption('--reason <TEXT>', 'it is shown with the standings')
  .action(rule);

export const dayCommand = new Command('day')
  .description('a tournament of the groups’ own programs, from a list of names to the standings')
  .addCommand(planCommand)
  .addCommand(runCommand)
  .addCommand(ruleCommand);
