// What a failed write to standard output does to a command.
import { constants } from 'node:os';
import { errorCode, fileRefusal } from '../storage/file-errors';

/** As the shell reports a command that a closed pipe has ended. */
const READER_LEFT = 128 + constants.signals.SIGPIPE;

let goesOn = false;
let hasFailed = false;

/** For a command that others rely on: it carries on without its output. */
export function outliveReader(): void {
  goesOn = true;
}

function fail(error: Error): void {
  if (hasFailed) return;
  hasFailed = true;
  // A reader such as `head` may leave early, which needs no word.
  if (errorCode(error) !== 'EPIPE') {
    console.error(fileRefusal('Standard output', error).message);
    process.exitCode = 1;
  } else if (!goesOn) process.exitCode = READER_LEFT;
  if (!goesOn) process.exit();
}

export function watchOutput(): void {
  process.stdout.on('error', fail);
  process.stderr.on('error', () => undefined);
  // `--help` exits before the stream has told of its error.
  process.on('exit', () => process.stdout.errored && fail(process.stdout.errored));
}
