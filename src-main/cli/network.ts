// `host` and `join`: a network game with a bot in our seat.
import { Command } from 'commander';
import { printable, shorten } from '@shared/names';
import type { NetworkPlan } from '@shared/network';
import { MAX_THINK_MS } from '@shared/pace';
import { english } from '@shared/translate';
import { Random } from '../base/random';
import { Refusal } from '../base/refusal';
import { BotClient } from '../bots/client';
import { BotPlayer } from '../bots/player';
import { checkPlayerCount, MOST_SEATS, rulesOf } from '../games/lookup';
import type { MoveExchange } from '../network/client/move-exchange';
import { RoomClient } from '../network/client/room-client';
import { Autosaver } from '../storage/autosaver';
import { DEFAULT_NETWORK_PLAN } from '../storage/default-settings';
import { recordText } from '../storage/record-file';
import { hasEnded, shortNames, toRecord, type LoadedGame } from '../table/loaded-game';
import { TurnLoop } from '../table/turn-loop';
import {
  botCommands,
  dialectFlags,
  dialectFrom,
  gameFlag,
  optionsFrom,
  secretFlag,
  thinkFlag,
  variantFlags,
  wholeNumber,
} from './flags';
import { gameText } from './game-text';
import { outliveReader } from './output';

interface Flags {
  server: string;
  secret: string;
  room: string;
  name: string;
  bot: string;
  thinkMs: number;
  pauseMs: number;
  out?: string;
  game?: string;
  players?: number;
  order?: string;
}

/** Resolves when the game begins. The host starts it as soon as enough players are there. */
function gather(role: 'host' | 'guest', flags: Flags): { room: RoomClient; begun: Promise<MoveExchange> } {
  const { server, secret, room: roomName, name, bot, thinkMs, pauseMs, game = '', players = 0, order } = flags;
  const plan: NetworkPlan = {
    role,
    server,
    address: '',
    room: roomName,
    name,
    game,
    bot,
    thinkMs,
    pauseMs,
    dialect: dialectFrom(flags),
  };
  const options = role === 'host' ? optionsFrom(game, flags) : {};
  if (role === 'host') {
    checkPlayerCount(rulesOf(game), players);
    rulesOf(game).deal(players, options, new Random(0)); // refuses options that do not fit, before anyone joins
  }
  let [started, failed]: [(exchange: MoveExchange) => void, (cause: unknown) => void] = [
    () => undefined,
    () => undefined,
  ];
  const begun = new Promise<MoveExchange>((...settle) => ([started, failed] = settle));
  const room: RoomClient = new RoomClient(plan, {
    started,
    failed,
    changed() {
      console.log(`In the room: ${room.players.map((player) => shorten(player)).join(', ')}`);
      if (role !== 'host' || room.players.length !== players) return;
      room.start(order === 'random' ? null : (order?.split(',') ?? room.players), options).catch(failed);
    },
  });
  room.enter(server, secret).catch(failed);
  return { room, begun };
}

/** The log is printed, not the moves themselves, so a chosen card stays secret here too. */
function playOut(exchange: MoveExchange, player: BotPlayer, out: Autosaver | null): Promise<LoadedGame> {
  const { game } = exchange;
  const names = shortNames(game);
  let printed = 0;
  return new Promise((resolve) => {
    const players = exchange.players(player, (ending, cause) => {
      console.error(english(cause));
      loop.stop(ending);
    });
    const loop: TurnLoop = new TurnLoop(game, players, {
      isLive: true,
      onChange() {
        for (const event of game.history.log().slice(printed)) {
          console.log(game.history.rules.report.line(event, names));
          printed++;
        }
        const stored = out?.store(game, { isRunning: !hasEnded(game) });
        if (hasEnded(game)) resolve(stored?.then(() => game) ?? game);
      },
    });
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
      process.on(signal, () => loop.stop({ reason: 'abandoned', seat: exchange.seat }));
    loop.start();
  });
}

const saverFor = (path: string) =>
  new Autosaver(path, null, {
    failed: (cause) => console.error(english(cause)),
    worksAgain: () => console.error(`The record is written to ${printable(path)} again.`),
  });

async function play(role: 'host' | 'guest', flags: Flags): Promise<void> {
  outliveReader();
  const out = flags.out ? saverFor(flags.out) : null;
  const [command] = await botCommands([flags.bot]);
  const client = new BotClient({ command });
  let room: RoomClient | undefined;
  try {
    // A bot that cannot even start should not take a seat from anyone.
    await client.start();
    const gathering = gather(role, flags);
    room = gathering.room;
    const onFault = ({ message }: Refusal) => console.error(`${message} A legal move was played for it.`);
    const game = await playOut(await gathering.begun, new BotPlayer({ client, thinkMs: flags.thinkMs, onFault }), out);
    console.log(gameText(game));
    if (out?.isFailing) console.log(`The record, which could not be written:\n${recordText(toRecord(game))}`);
    if (game.history.line.ending || out?.isFailing) process.exitCode = 1;
  } finally {
    client.close();
    room?.close();
  }
}

function seated(name: string): Command {
  const command = new Command(name)
    .requiredOption('--server <URL>', 'the relay, as host:port or ws://host/path')
    .addOption(secretFlag())
    .requiredOption('--room <R>')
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
  return command.option('--out <FILE>', 'where to write the record');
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
