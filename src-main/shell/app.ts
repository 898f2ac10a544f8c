// Electron's entry. It opens the window first, and loads the rest of the program while the page loads.
import module from 'node:module';
import { join } from 'node:path';
import { app, ipcMain, Menu } from 'electron';
import { deferred } from '../base/deferred';
import { lacksGpuLibraries } from '../launcher/stand-in.mjs';
import { folders } from '../storage/folders';
import type { Connection } from './connect';
import { createWindow } from './window';

// open-window.sh asks this way whether Chromium can start with its sandbox.
if (app.commandLine.hasSwitch('exit-at-once')) process.exit(0);
if (lacksGpuLibraries(process.versions.electron)) {
  // Or the GPU process may look for them, to draw GL in software, and exit. The window then never gets a frame.
  app.commandLine.appendSwitch('disable-software-rasterizer');
  app.disableHardwareAcceleration();
}

const places = folders();
const { caches } = places;
app.setPath('userData', caches);
app.setPath('sessionData', caches);
// Compiling the rest again at each start would take a tenth of it. The cache is written at the exit.
module.enableCompileCache(join(caches, 'compiled'));
process.once('exit', () => module.flushCompileCache());
Menu.setApplicationMenu(null);
app.on('window-all-closed', () => app.quit());

const connected = deferred<Connection>();
/** For tests that play in one app by turns, and clear its session between them. */
export const connection = connected.promise;

// macOS tells of a file that was opened with the app before the app is ready.
app.on('open-file', (event, path) => {
  event.preventDefault();
  void connected.promise.then(({ openFile }) => openFile(path));
});

void app.whenReady().then(() => {
  const window = createWindow();
  import('./connect').then(({ connect }) => connect(window, places)).then(connected.resolve, connected.reject);
  ipcMain.handle('call', async (event, name: unknown, args: unknown) => {
    if (event.senderFrame !== window.webContents.mainFrame) throw new Error('Calls come from our own page only.');
    return JSON.stringify(await (await connected.promise).answer(name, args));
  });
});
