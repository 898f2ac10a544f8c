// Whether this machine is ready. The report is for bug reports too, so it holds no secret and no bot's command.
import { homedir } from 'node:os';
import { sep } from 'node:path';
import { printable } from '@shared/names';
import { english } from '@shared/translate';
import type { Folders } from '../storage/folders';
import { readPoolDefaults } from '../storage/pool-defaults';
import { SettingsFile } from '../storage/settings-file';
import { master, ownBots } from './bots';
import { failed, limited, ok, type Check } from './check';
import { display, folderChecks, sandbox, versions, type WindowState } from './machine';
import { relay } from './relay';

export type { WindowState };

interface Examination {
  folders: Folders;
  window(): Promise<WindowState>;
  server?: string;
  secret?: string;
}

const SETTINGS_ADVICE = {
  flawed: 'Mend settings.json, or start the app: it keeps a copy, and the sound parts.',
  damaged: 'Mend settings.json, or start the app: it sets that file aside, and begins with the defaults.',
  unreadable: 'Make settings.json readable. Until then, the app has the defaults, and saves no setting.',
};

export async function diagnose({ folders, window, server, secret }: Examination): Promise<Check[]> {
  const settings = new SettingsFile({ profile: folders.profile }, () => undefined);
  const [pool, problem] = await Promise.all([
    readPoolDefaults(folders.defaults ?? [], folders.needsDefaults),
    settings.examine(),
  ]);
  settings.defaults = pool.defaults;

  const checks = [
    ...(await versions()),
    sandbox(await window()),
    ...display(),
    ...(await folderChecks(folders)),
    ...(problem ? [limited('Settings', english(problem.cause), SETTINGS_ADVICE[problem.is])] : []),
    pool.problem
      ? failed('Defaults', english(pool.problem), 'Put that file right: docs/installing.md has an example.')
      : ok('Defaults', pool.path ?? 'None'),
    await master(),
    ...(await ownBots(settings.bots)),
  ];
  const address = server ?? pool.defaults.relay;
  return address ? [...checks, await relay(address, secret)] : checks;
}

const MARKS = { ok: 'ok', limited: 'NOTE', failed: 'FAIL' };

export function reportText(checks: Check[]): string {
  const width = Math.max(...checks.map(({ subject }) => subject.length));
  const lines = checks.flatMap(({ subject, verdict, finding, advice }) => [
    `${MARKS[verdict].padEnd(4)}  ${subject.padEnd(width)}  ${finding}`,
    ...(advice?.split('\n').map((line) => `${' '.repeat(width + 8)}→ ${line}`) ?? []),
  ]);
  const failures = checks.filter(({ verdict }) => verdict === 'failed').length;
  const end = failures === 0 ? 'This machine is ready.' : `Not ready: ${failures} to put right.`;
  // The home folder's name is the user's login.
  return [...lines, '', end].map((line) => printable(line).replaceAll(` ${homedir()}${sep}`, ` ~${sep}`)).join('\n');
}
