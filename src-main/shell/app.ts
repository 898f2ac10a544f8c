// Electron's entry. It opens the window first, and loads the rest of the program while the page loads.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { app, ipcMain, Menu } from 'electron';
import { folders } from '../storage/folders';
import { createWindow } from './window';

// open-window.sh asks this way whether Chromium can start with its sandbox.
if (app.commandLine.hasSwitch('exit-at-once')) process.exit(0);
// The build that stands in without internet has no GPU libraries.
if (process.platform === 'linux' && !existsSync(join(process.execPath, '../libEGL.so')))
  app.disableHardwareAcceleration();

const { profile, caches } = folders();
app.setPath('userData', caches);
app.setPath('sessionData', caches);
Menu.setApplicationMenu(null);
app.on('window-all-closed', () => app.quit());

void app.whenReady().then(() => {
  const window = createWindow();
  const answer = import('./connect').then(({ connect }) => connect(window, profile));
  ipcMain.handle('call', async (event, name: unknown, args: unknown) => {
    if (event.senderFrame !== window.webContents.mainFrame) throw new Error('Calls come from our own page only.');
    return JSON.stringify(await (await answer)(name, args));
  });
});
