import { existsSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import type { Language } from '@shared/language';
import type { PlainKey } from '@shared/message';
import { translate } from '@shared/translate';
import type { Desktop } from '../session/desktop';
import { RECORD_EXTENSION } from '../storage/record-file';

type Dialogs = Pick<Desktop, 'askFileToOpen' | 'askWhereToSave' | 'askToLoseGame' | 'askToGiveUp'>;

export function nativeDialogs(window: BrowserWindow, language: () => Language): Dialogs {
  const say = (key: PlainKey) => translate(language(), { key });
  const filters = () => [
    { name: say('menu.records'), extensions: [RECORD_EXTENSION, 'json'] },
    { name: say('menu.allFiles'), extensions: ['*'] },
  ];
  async function mayClose(message: string, detail: string): Promise<boolean> {
    const buttons = [say('menu.stay'), say('menu.lose')];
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
    askToLoseGame: () => mayClose(say('menu.unsaved'), say('menu.unsavedDetail')),
    askToGiveUp: () => mayClose(say('menu.running'), say('menu.runningDetail')),
  };
}
