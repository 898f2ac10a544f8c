import { Command } from 'commander';
import { MAX_LIMIT_MS, TURN_LIMIT_MS } from '@shared/network';
import { english } from '@shared/translate';
import { DayFolder } from '../arena/day/folder';
import { excludeOnFaultIn } from '../arena/tournament/referee-folder';
import { Refusal } from '../base/refusal';
import { LIMITS } from '../network/relay/connection';
import { Referee, type RefereeOutput } from '../network/relay/referee';
import { startRelay } from '../network/relay/server';
import { checkWritable } from '../storage/write-file';
import { secretFlag, wholeNumber } from './flags';
import { unwrittenRecordText } from './game-text';
import { outliveReader } from './output';
import { onStopSignal } from './signals';

interface Flags {
  port: number;
  secret: string;
  address: string;
  referee?: string;
  limitMs: number;
  excludeOnFault?: true;
}

async function serve({ referee: folder, limitMs, excludeOnFault, ...flags }: Flags, command: Command): Promise<void> {
  outliveReader();
  if (folder === undefined && excludeOnFault) command.error('error: --exclude-on-fault needs --referee FOLDER');
  if (folder !== undefined && (await new DayFolder(folder).findDay())) throw new Refusal('day.notForReferee');
  if (folder !== undefined) await checkWritable(folder);
  if (folder !== undefined && excludeOnFault) await excludeOnFaultIn(folder);
  const output: RefereeOutput = {
    say: (text) => console.log(english(text)),
    rescue: (match) => console.log(unwrittenRecordText(match)),
  };
  const referee = folder === undefined ? null : new Referee(folder, limitMs, output);
  const relay = await startRelay({ ...flags, watch: referee?.watch.bind(referee) });
  console.log(`Listening on ${relay.url}`);
  const { connections, connectionsPerAddress, frameBytes, burst, framesPerSecond } = LIMITS;
  console.log(
    `Limits: ${connections} connections, ${connectionsPerAddress} from one address; ` +
      `frames of ${frameBytes} bytes, ${burst} at once and then ${framesPerSecond} a second.`,
  );
  console.log(`The course’s clients enter it without “ws://”: ${relay.url.replace('ws://', '')}`);
  if (!referee) return;
  console.log(`The referee allows ${limitMs} ms for a turn, and keeps its records in ${folder}.`);
  onStopSignal(async () => {
    if (!(await referee.close())) {
      console.error('Some records could not be written. They are printed above.');
      process.exitCode = 1;
    }
    await relay.close();
  });
}

export const relayCommand = new Command('relay')
  .description('run a BGW-Net relay')
  .requiredOption('--port <P>', 'with 0, any free one', wholeNumber(0, 65_535))
  .addOption(secretFlag())
  .option('--address <A>', 'where to listen; 0.0.0.0 for every network', '127.0.0.1')
  .option('--referee <FOLDER>', 'also follow every game by the rules, and keep its record there')
  .option('--limit-ms <MS>', 'the referee calls a longer turn late', wholeNumber(1, MAX_LIMIT_MS), TURN_LIMIT_MS)
  .option('--exclude-on-fault', 'in the folder’s standings, a late, illegal or missing move excludes its player')
  .action(serve);
