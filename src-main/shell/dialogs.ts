import { extname, resolve } from 'node:path';
import { app, dialog, type BrowserWindow, type FileFilter, type OpenDialogOptions } from 'electron';
import type { Language } from '@shared/language';
import type { MenuKey } from '@shared/message';
import { menuText } from '@shared/translate';
import type { Desktop } from '../session/desktop';
import { SHOWN_EXTENSIONS } from '../storage/record-file';

type Dialogs = Pick<Desktop, Extract<keyof Desktop, `ask${string}`>>;

export function nativeDialogs(window: BrowserWindow, language: () => Language): Dialogs {
  const say = (key: MenuKey) => menuText(language(), key);
  const filters = () => [
    { name: say('menu.records'), extensions: SHOWN_EXTENSIONS },
    { name: say('menu.allFiles'), extensions: ['*'] },
  ];
  async function mayClose(message: string, detail: string): Promise<boolean> {
    const buttons = [say('menu.stay'), say('menu.lose')];
    return (
      (await dialog.showMessageBox(window, { type: 'warning', message, detail, buttons, defaultId: 0, cancelId: 0 }))
        .response === 1
    );
  }
  async function askToOpen(folder: string, options: OpenDialogOptions): Promise<string | null> {
    const { canceled, filePaths } = await dialog.showOpenDialog(window, {
      defaultPath: folder || app.getPath('documents'),
      ...options,
    });
    return canceled ? null : filePaths[0];
  }
  async function askToSave(folder: string, name: string, kinds: FileFilter[]): Promise<string | null> {
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath: resolve(folder || app.getPath('documents'), name),
      filters: kinds,
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    });
    return canceled ? null : filePath;
  }
  return {
    askFileToOpen: (folder) => askToOpen(folder, { filters: filters(), properties: ['openFile'] }),
    askListToOpen: (folder) => askToOpen(folder, { properties: ['openFile'] }),
    askFolderToOpen: (folder) => askToOpen(folder, { properties: ['openDirectory', 'createDirectory'] }),
    askWhereToSave: (folder, name) => askToSave(folder, name, filters()),
    askWhereToExport(folder, name) {
      const extension = extname(name).slice(1);
      return askToSave(folder, name, [{ name: extension.toUpperCase(), extensions: [extension] }]);
    },
    askToLoseGame: () => mayClose(say('menu.unsaved'), say('menu.unsavedDetail')),
    askToGiveUp: () => mayClose(say('menu.running'), say('menu.runningDetail')),
  };
}
