import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { root, TaskError } from '../../src-main/launcher/run.mjs';

/**
 * Runs each list of commands in its order, and all lists at once. A command's output comes whole, when it has ended.
 * @param {string[][][]} lanes
 */
export async function sideBySide(...lanes) {
  /** @type {string[]} */
  const failed = [];
  /** @param {string[]} command */
  async function runOne([program, ...args]) {
    const child = spawn(program, args, { cwd: root, stdio: ['ignore', 'pipe', 'pipe'] });
    /** @type {Buffer[]} */
    const printed = [];
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (bytes) => printed.push(bytes));
    const [status] = await once(child, 'close');
    process.stdout.write(Buffer.concat(printed));
    if (status !== 0) failed.push([program, ...args].join(' '));
  }
  await Promise.all(
    lanes.map(async (commands) => {
      for (const command of commands) await runOne(command);
    }),
  );
  if (failed.length > 0) throw new TaskError(failed.map((command) => `Failed: ${command}`).join('\n'));
}
