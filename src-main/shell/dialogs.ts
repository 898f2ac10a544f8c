import { app, dialog, type BrowserWindow } from 'electron';
import { resolve } from 'node:path';
import type { Language } from '@shared/language';
import type { Desktop } from '../session/session';
import { RECORD_EXTENSION } from '../storage/record-file';
import { WORDS } from './words';

type Dialogs = Pick<Desktop, 'askFileToOpen' | 'askWhereToSave' | 'askToLoseGame'>;

export function nativeDialogs(window: BrowserWindow, language: () => Language): Dialogs {
  const words = () => WORDS[language()];
  const filters = () => [
    { name: words().records, extensions: [RECORD_EXTENSION, 'json'] },
    { name: words().allFiles, extensions: ['*'] },
  ];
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
      return canceled ? null : filePath;
    },
    async askToLoseGame() {
      const { unsaved, unsavedDetail, stay, lose } = words();
      const question = { message: unsaved, detail: unsavedDetail, buttons: [stay, lose], defaultId: 0, cancelId: 0 };
      return (await dialog.showMessageBox(window, { type: 'warning', ...question })).response === 1;
    },
  };
}
