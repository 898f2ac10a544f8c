// Starts bot processes so that none outlives us.
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { join } from 'node:path';

/** One of our own bots, or a line for the system's shell. */
export type BotCommand = { builtIn: string } | { line: string };

// Descriptor 3 is a pipe from us. However we end, it closes, and the watcher then kills the bot's process group.
// On Windows, Node puts its children in a job object that ends with it.
const WATCHER = '(read _ <&3; kill -9 0) </dev/null >/dev/null 2>&1 & exec 3<&-;';

export interface Spawned {
  child: ChildProcessWithoutNullStreams;
  kill(): void;
}

export function spawnBot(command: BotCommand): Spawned {
  const own = 'builtIn' in command;
  // The build puts every chunk beside cli.js.
  const words = own ? [process.execPath, join(import.meta.dirname, 'cli.js'), 'bot', command.builtIn] : [command.line];
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: own ? '1' : undefined, SPIELTISCH_SECRET: undefined };

  if (process.platform === 'win32') {
    const child = spawn(words[0], words.slice(1), { env, shell: !own, windowsHide: true });
    const kill = () =>
      spawn('taskkill', ['/pid', String(child.pid), '/t', '/f'], { windowsHide: true }).on('error', () => child.kill());
    return { child, kill: () => void (child.exitCode === null && kill()) };
  }
  const script = `${WATCHER} ${own ? 'exec "$@"' : 'eval "$1"'}`;
  const stdio = ['pipe', 'pipe', 'pipe', 'pipe'] as const;
  const child = spawn('/bin/sh', ['-c', script, 'sh', ...words], { env, detached: true, stdio: [...stdio] });
  // Out of file descriptors, Node gives a child without pipes, and tells the cause only later.
  if (!child.stdin) {
    child.on('error', () => undefined);
    throw Object.assign(new Error(), { code: 'EMFILE' });
  }
  const lifeline = child.stdio[3];
  lifeline?.on('error', () => undefined);
  return { child, kill: () => void lifeline?.destroy() };
}
