import { Command } from 'commander';
import { LIMITS, startRelay } from '../network/relay/server';
import { secretFlag, wholeNumber } from './flags';
import { outliveReader } from './output';

export const relayCommand = new Command('relay')
  .description('run a BGW-Net relay')
  .requiredOption('--port <P>', 'with 0, any free one', wholeNumber(0, 65_535))
  .addOption(secretFlag())
  .option('--address <A>', 'where to listen; 0.0.0.0 for every network', '127.0.0.1')
  .action(async (flags: { port: number; secret: string; address: string }) => {
    outliveReader();
    const { url } = await startRelay(flags);
    console.log(`Listening on ${url}`);
    const { connections, connectionsPerAddress, frameBytes, burst, framesPerSecond } = LIMITS;
    console.log(
      `Limits: ${connections} connections, ${connectionsPerAddress} from one address; ` +
        `frames of ${frameBytes} bytes, ${burst} at once and then ${framesPerSecond} a second.`,
    );
  });
