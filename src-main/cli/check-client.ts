import { join, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { message } from '@shared/message';
import { MAX_LIMIT_MS, TURN_LIMIT_MS } from '@shared/network';
import { MAX_THINK_MS } from '@shared/pace';
import { english } from '@shared/translate';
import { DEFAULT_NETWORK_PLAN } from '../storage/default-settings';
import { folders } from '../storage/folders';
import { secretFlag, wholeNumber } from './flags';
import { onStopSignal } from './signals';

const LOOPBACK = '127.0.0.1';
const BRISK_MS = 100;
const WAIT_MS = 300_000;

interface Flags {
  port: number;
  secret: string;
  address: string;
  as?: 'guest' | 'host';
  deal?: string;
  out?: string;
  pauseMs?: number;
  limitMs: number;
  waitMs: number;
  json?: boolean;
}

/** The secret is left out, since a report gets passed round. */
const sameCommand = (url: string, { address, pauseMs, limitMs }: Flags): string[] => [
  ...['spieltisch', 'check-client', '--port', new URL(url).port || '80'],
  ...(address === LOOPBACK ? [] : ['--address', address]),
  ...(pauseMs === undefined ? [] : ['--pause-ms', String(pauseMs)]),
  ...(limitMs === TURN_LIMIT_MS ? [] : ['--limit-ms', String(limitMs)]),
];

async function check(flags: Flags): Promise<void> {
  const [{ startCheck }, { reportJson, reportText }] = await Promise.all([
    import('../network/check'),
    import('../network/check/report'),
  ]);
  const stopping = new AbortController();
  const time = new Date().toLocaleString('sv').replace(/\D/g, '-');
  const { url, log, run } = await startCheck({
    ...flags,
    role: flags.as,
    folder: resolve(flags.out ?? join(folders().caches, 'checks', `${time}-${process.pid}`)),
    briskMs: flags.pauseMs ?? BRISK_MS,
    patientMs: flags.pauseMs ?? DEFAULT_NETWORK_PLAN.pauseMs,
    signal: stopping.signal,
    say: (text) => console.error(english(text)),
  });
  onStopSignal(() => stopping.abort());
  console.error(english(message('check.listening', { url, bare: url.replace('ws://', '') })));
  const verdicts = await run();
  const report = { verdicts, log, command: sameCommand(url, flags), columns: process.stdout.columns ?? Infinity };
  console.error();
  console.log(flags.json ? reportJson(report) : reportText(report));
  if (verdicts.some(({ outcome }) => outcome === 'failed')) process.exitCode = 1;
}

export const checkClientCommand = new Command('check-client')
  .description('play prepared games against your own network client, and say where it is wrong')
  .option('--port <N>', 'with 0, any free one', wholeNumber(0, 65_535), 0)
  .addOption(secretFlag())
  .option('--address <A>', 'where to listen; 0.0.0.0 for every network', LOOPBACK)
  .addOption(new Option('--as <ROLE>', 'your program’s role (default: both)').choices(['guest', 'host']))
  .option('--deal <DEAL>', 'play only this one: its name, or a record')
  .option('--out <FOLDER>', 'for the log of frames and the records (default: a new one among the caches)')
  .option(
    '--pause-ms <MS>',
    `before each message of the check (default: ${BRISK_MS}, or ${DEFAULT_NETWORK_PLAN.pauseMs} if your program needs that)`,
    wholeNumber(0, MAX_THINK_MS),
  )
  .option('--limit-ms <MS>', 'a longer turn is late', wholeNumber(1, MAX_LIMIT_MS), TURN_LIMIT_MS)
  .option('--wait-ms <MS>', 'for your program to enter, and to deal', wholeNumber(1, MAX_LIMIT_MS), WAIT_MS)
  .option('--json', 'print the checks as JSON')
  .action(check);
