// The processes of one copy of the package, as Linux's /proc tells them.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Machine } from '../../drive/packaged';

export interface Process {
  pid: number;
  command: string;
}

/** Empty for a process that has ended, collected or not. */
function procFile(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

/** By the machine's own folder in their command lines, since an orphan no longer has its parent. */
export const processesOf = ({ program }: Machine): Process[] =>
  readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((name) => ({ pid: Number(name), command: procFile(Number(name), 'cmdline').replaceAll('\0', ' ') }))
    .filter(({ command }) => command.includes(`${dirname(program)}/`));

export function endAll(processes: Process[]): void {
  for (const { pid } of processes) {
    try {
      process.kill(pid, 'SIGKILL');
    } catch {
      // It has ended by itself.
    }
  }
}

/** Without the program's own files, which the system maps and drops as it likes. */
export const privateMegabytes = (pid: number): number =>
  Number(/^RssAnon:\s+(\d+)/m.exec(procFile(pid, 'status'))?.[1]) / 1024;
