// Electron's entry. It opens the window first, and loads the rest of the program while the page loads.
import { app, ipcMain, Menu } from 'electron';
import { folders } from '../storage/folders';
import { createWindow } from './window';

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
