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

export async function diagnose({ folders, window, server, secret }: Examination): Promise<Check[]> {
  const settings = new SettingsFile({ profile: folders.profile }, () => undefined);
  const [pool, problems] = await Promise.all([readPoolDefaults(folders.defaults ?? []), settings.examine()]);
  settings.defaults = pool.defaults;

  const checks = [
    ...(await versions()),
    sandbox(await window()),
    ...display(),
    ...(await folderChecks(folders)),
    ...problems
      .slice(0, 1)
      .map((problem) =>
        limited(
          'Settings',
          english(problem),
          'Mend settings.json, or start the app: it keeps a copy, and the sound parts.',
        ),
      ),
    pool.problem
      ? failed('Defaults', english(pool.problem), 'Mend that file: docs/installing.md has an example.')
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
