import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { app, BrowserWindow, nativeTheme, screen, session, type Session } from 'electron';

const PAGE_FOLDER = pathToFileURL(join(import.meta.dirname, '../renderer/')).href;
const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

function isOurs(url: string): boolean {
  const plain = (address: string) => new URL(address).href.replace(/^ws/, 'http');
  const homes = devServer ? [`${devServer}/`, 'devtools://'] : [PAGE_FOLDER];
  return url.startsWith('blob:') || homes.some((home) => decodeURI(plain(url)).startsWith(decodeURI(home)));
}

/** Kept in memory, so that the profile has no database to lock; and cut off from everything but our own files. */
function sealedSession(): Session {
  const sealed = session.fromPartition('window');
  sealed.webRequest.onBeforeRequest(({ url }, decide) => decide({ cancel: !isOurs(url) }));
  sealed.setPermissionRequestHandler((_, __, decide) => decide(false));
  sealed.setPermissionCheckHandler(() => false);
  // The spell checker would download its dictionaries.
  sealed.setSpellCheckerEnabled(false);
  sealed.setSpellCheckerLanguages([]);
  return sealed;
}

export function createWindow(): BrowserWindow {
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    width: Math.min(room.width, Math.max(1366, Math.round(room.width * 0.85))),
    height: Math.min(room.height, Math.max(768, Math.round(room.height * 0.85))),
    minWidth: 960,
    minHeight: 560,
    title: 'Spieltisch',
    icon: join(import.meta.dirname, 'icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#11191d' : '#ece4d3',
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/preload.cjs'),
      session: sealedSession(),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  const page = window.webContents;
  page.on('will-frame-navigate', (event) => {
    if (!devServer || !isOurs(event.url)) event.preventDefault();
  });
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  // The game lives in this process, so a crashed page can simply be drawn again.
  page.on('render-process-gone', (_, { reason }) => {
    if (reason === 'crashed' || reason === 'oom' || reason === 'killed') page.reload();
  });
  void window.loadURL(devServer ?? `${PAGE_FOLDER}index.html`);
  return window;
}
