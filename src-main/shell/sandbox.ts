import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app } from 'electron';
import type { Notice } from '@shared/table';
import { errorCode } from '../storage/file-errors';

const BRIEF = { en: 'Spieltisch runs without the sandbox here.', de: 'Spieltisch läuft hier ohne die Sandbox.' };
const WHOLE = {
  en: 'This system forbids Chromium’s sandbox, so Spieltisch has started without the sandbox. All else works as usual. An administrator gets it back by installing the .deb package, or by allowing unprivileged user namespaces.',
  de: 'Dieses System verbietet die Sandbox von Chromium, daher läuft Spieltisch ohne sie. Alles andere geht wie gewohnt. Die Administration stellt sie wieder her, indem sie das .deb-Paket installiert oder unprivilegierte User-Namespaces erlaubt.',
};

/** If open-window.sh had to turn the sandbox off: the whole story once, and later a passing reminder. */
export async function sandboxNotice(): Promise<Notice | null> {
  if (!app.commandLine.hasSwitch('sandbox-forbidden')) return null;
  console.error(WHOLE.en);
  const folder = app.getPath('userData');
  const wasTold = await mkdir(folder, { recursive: true })
    .then(() => writeFile(join(folder, 'sandbox-told'), '', { flag: 'wx' }))
    .then(
      () => false,
      (error) => errorCode(error) === 'EEXIST',
    );
  return wasTold ? { kind: 'info', text: BRIEF } : { kind: 'problem', text: WHOLE };
}
