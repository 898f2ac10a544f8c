import { createInterface } from 'node:readline';
import { Argument, Command } from 'commander';
import { BotServer } from '../bots/serve';
import { BOT_NAMES } from '../games/lookup';
import { fitAddressSpace } from './address-space';

export const botCommand = new Command('bot')
  .description('run a bot on standard input and output')
  .addArgument(new Argument('<NAME>', 'which of our bots').choices(BOT_NAMES))
  .action((name: string) => {
    fitAddressSpace();
    const server = new BotServer(name, (message) => console.log(JSON.stringify(message)), console.error);
    createInterface({ input: process.stdin })
      .on('line', (line) => server.receive(line))
      // One turn of the event loop lets an answer that is already there go out.
      .on('close', () => setImmediate(() => process.exit(0)));
  });
