import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app } from 'electron';
import { message } from '@shared/message';
import type { Notice } from '@shared/table';
import { english } from '@shared/translate';
import { errorCode } from '../storage/file-errors';
import type { WindowState } from '../doctor';

const BRIEF = message('shell.noSandbox');
const WHOLE = message('shell.sandboxForbidden');

/** If open-window.sh had to turn the sandbox off: the whole story once, and later a passing reminder. */
export async function sandboxNotice(): Promise<Notice | null> {
  if (!app.commandLine.hasSwitch('sandbox-forbidden')) return null;
  console.error(english(WHOLE));
  const folder = app.getPath('userData');
  const wasTold = await mkdir(folder, { recursive: true })
    .then(() => writeFile(join(folder, 'sandbox-told'), '', { flag: 'wx' }))
    .then(
      () => false,
      (error) => errorCode(error) === 'EEXIST',
    );
  return wasTold ? { kind: 'info', text: BRIEF } : { kind: 'problem', text: WHOLE };
}

export function ownSandbox(): WindowState {
  if (!app.commandLine.hasSwitch('no-sandbox')) return 'sandboxed';
  if (app.commandLine.hasSwitch('sandbox-forbidden')) return 'forbidden';
  return process.getuid?.() === 0 ? 'root' : 'unsandboxed';
}
