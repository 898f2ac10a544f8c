// `host` and `join`: network games with a bot in our seat.
import { Command } from 'commander';
import { message } from '@shared/message';
import { printableLines, shorten } from '@shared/names';
import { MAX_LIMIT_MS, type NetworkPlan } from '@shared/network';
import { MAX_THINK_MS } from '@shared/pace';
import { english } from '@shared/translate';
import { variantsOf } from '@shared/variants';
import { Random } from '../base/random';
import { Refusal } from '../base/refusal';
import { askCommand } from '../bots/ask-command';
import { BotClient } from '../bots/client';
import { BotPlayer } from '../bots/player';
import { checkPlayerCount, MOST_SEATS, rulesOf } from '../games/lookup';
import { DEFAULT_NETWORK_PLAN } from '../storage/default-settings';
import { folders } from '../storage/folders';
import { peersIn } from '../storage/known-peers';
import { seatKeyIn } from '../storage/seat-key';
import {
  botCommands,
  dialectFlags,
  dialectFrom,
  gameFlag,
  optionsFrom,
  secretFlag,
  thinkFlag,
  userSettings,
  variantFlags,
  wholeNumber,
} from './flags';
import { outliveReader } from './output';
import { Series, STALLED_MS, type SeriesOptions } from './series';
import { onStopSignal } from './signals';

interface Flags {
  server?: string;
  secret: string;
  room: string;
  name: string;
  bot: string;
  thinkMs: number;
  pauseMs: number;
  games: number;
  giveUpMs?: number;
  out?: string;
  game?: string;
  players?: number;
  order?: string;
}

function dealingFrom(flags: Flags): SeriesOptions['dealing'] {
  const { game = '', players = 0, order } = flags;
  const options = optionsFrom(game, flags);
  checkPlayerCount(rulesOf(game), players);
  rulesOf(game).deal(players, options, new Random(0)); // refuses options that do not fit, before anyone joins
  return { players, options, order: order === 'random' ? order : order?.split(',') };
}

async function play(role: 'host' | 'guest', flags: Flags): Promise<void> {
  outliveReader();
  const settings = userSettings();
  await settings.load();
  const server = flags.server ?? settings.defaults.relay;
  if (flags.server === undefined && !server) throw new Refusal('command.noServer');
  const { secret, room, name, bot, thinkMs, pauseMs, game = '', games, out, giveUpMs } = flags;
  const dialect = dialectFrom(flags);
  const dealing = role === 'host' ? dealingFrom(flags) : undefined;
  const variants = [...variantsOf(dealing?.options ?? {})];
  const plan: NetworkPlan = {
    ...DEFAULT_NETWORK_PLAN,
    role,
    server,
    room,
    name,
    game,
    variants,
    bot,
    thinkMs,
    pauseMs,
    dialect,
  };
  const [command] = await botCommands([bot], settings);
  const client = new BotClient({ command });
  const playerFor: SeriesOptions['playerFor'] = (match, path) =>
    new BotPlayer({
      client,
      thinkMs,
      async onFault({ kind, text }, remedy, { turn: { seat } }) {
        const why = message(`bot.${remedy}`, { name: match.names[seat], bot: shorten(bot), fault: text });
        match.noteFault({ seat, kind, why, isMended: true });
        console.error(`${printableLines(await client.takeErrors())}${english(why)}`);
        if (path)
          console.error(`Once the game is over, this asks it again: ${askCommand(bot, path, match.present.at)}`);
      },
    });
  const series = new Series(plan, peersIn(settings), { games, out, giveUpMs, dealing, playerFor });
  try {
    // A bot that cannot even start should not take a seat from anyone.
    await client.start().catch(async (fault) => {
      process.stderr.write(printableLines(await client.takeErrors()));
      throw fault;
    });
    await series.room.enter(server, secret, await seatKeyIn(folders().profile));
    onStopSignal(() => series.stop());
    if (!(await series.play())) process.exitCode = 1;
  } finally {
    client.close();
    series.stop();
    await settings.flush();
  }
}

function seated(name: string): Command {
  const command = new Command(name)
    .option('--server <URL>', 'the relay, as host:port or ws://host/path (default: the administrator’s)')
    .addOption(secretFlag())
    .requiredOption('--room <R>', 'the room’s name; capitals matter')
    .requiredOption('--name <N>', 'letters from A to Z, and digits')
    .requiredOption('--bot <BOT>', 'a name or a command')
    .addOption(thinkFlag())
    .option(
      '--pause-ms <MS>',
      'the least time between the last message and ours',
      wholeNumber(0, MAX_THINK_MS),
      DEFAULT_NETWORK_PLAN.pauseMs,
    );
  for (const flag of dialectFlags()) command.addOption(flag);
  return command
    .option('--games <N>', 'play so many in this room, and move up one seat after each', wholeNumber(1, 10_000), 1)
    .option(
      '--give-up-ms <MS>',
      `end a game after such a silence (default: ${STALLED_MS} in a series or after a guess at the dialect, else never)`,
      wholeNumber(1, MAX_LIMIT_MS),
    )
    .option('--out <FILE>', 'where to write the record; in a series, with the game’s number before the extension');
}

export const joinCommand = seated('join')
  .description('join a network game with a bot')
  .action((flags: Flags) => play('guest', flags));

export const hostCommand = seated('host')
  .description('host a network game with a bot')
  .addOption(gameFlag())
  .option('--players <N>', 'start once so many are in the room', wholeNumber(2, MOST_SEATS), 2)
  .option('--order <ORDER>', '"random", or the names with commas (default: as they arrive)')
  .action((flags: Flags) => play('host', flags));
for (const flag of variantFlags()) hostCommand.addOption(flag);
