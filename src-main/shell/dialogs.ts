import { existsSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import type { Language } from '@shared/language';
import { WORDS } from '@shared/locales/en/menu';
import type { Desktop } from '../session/window-controller';
import { RECORD_EXTENSION } from '../storage/record-file';

type Dialogs = Pick<Desktop, 'askFileToOpen' | 'askWhereToSave' | 'askToLoseGame' | 'askToGiveUp'>;

export function nativeDialogs(window: BrowserWindow, language: () => Language): Dialogs {
  const words = () => WORDS[language()];
  const filters = () => [
    { name: words().records, extensions: [RECORD_EXTENSION, 'json'] },
    { name: words().allFiles, extensions: ['*'] },
  ];
  async function mayClose(message: string, detail: string): Promise<boolean> {
    const buttons = [words().stay, words().lose];
    return (
      (await dialog.showMessageBox(window, { type: 'warning', message, detail, buttons, defaultId: 0, cancelId: 0 }))
        .response === 1
    );
  }
  return {
    async askFileToOpen() {
      const { canceled, filePaths } = await dialog.showOpenDialog(window, {
        filters: filters(),
        properties: ['openFile'],
      });
      return canceled ? null : filePaths[0];
    },
    async askWhereToSave(suggestion) {
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: resolve(app.getPath('documents'), suggestion),
        filters: filters(),
        properties: ['showOverwriteConfirmation', 'createDirectory'],
      });
      if (canceled) return null;
      // GTK adds no extension. It did not ask about the longer name, so that must not replace a file.
      const extended = `${filePath}.${RECORD_EXTENSION}`;
      return extname(filePath) === '' && !existsSync(filePath) && !existsSync(extended) ? extended : filePath;
    },
    askToLoseGame: () => mayClose(words().unsaved, words().unsavedDetail),
    askToGiveUp: () => mayClose(words().running, words().runningDetail),
  };
}
