// Joins a session to the window, the menu and the system's dialogs.
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app, clipboard, nativeTheme, type BrowserWindow } from 'electron';
import type { Environment, MainEvent, Reply } from '@shared/ipc';
import { languageAmong } from '@shared/language';
import { message } from '@shared/message';
import { shorten } from '@shared/names';
import type { Notice, TableSnapshot } from '@shared/table';
import { english } from '@shared/translate';
import { causeOf } from '../base/refusal';
import { answerCall } from '../session/answer';
import { callHandlers } from '../session/calls';
import { gameOffers, plainEnvironment } from '../session/environment';
import type { Handlers } from '../session/handlers';
import { Session } from '../session/session';
import { logErrorsIn } from '../storage/error-file';
import type { Folders } from '../storage/folders';
import { closeToOthers } from '../storage/privacy';
import { nativeDialogs } from './dialogs';
import { openManual, showFile } from './manual';
import { menuUpdater } from './menu';
import { ownSandbox, sandboxNotice } from './sandbox';

const systemLanguage = () => languageAmong([...app.getPreferredSystemLanguages(), app.getLocale()]);

function fileArgument(): string | undefined {
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'));
  const file = words[process.defaultApp ? 1 : 0];
  return file?.startsWith('file://') ? fileURLToPath(file) : file;
}

export interface Connection {
  session: Session;
  /** For the page's calls. */
  answer(name: unknown, args: unknown): Promise<Reply<unknown>>;
  /** A record, or a folder of results. A refusal is shown in the window. */
  openFile(path: string): Promise<unknown>;
}

export async function connect(window: BrowserWindow, places: Folders): Promise<Connection> {
  logErrorsIn(places.caches);
  void closeToOthers(places);
  /** Notices from before the page could listen. */
  let early: Notice[] | null = [];

  const language = () => {
    const { current, defaults } = session.settings;
    return [current.language, defaults.language].find((chosen) => chosen !== 'system') ?? systemLanguage();
  };
  const environment = (): Environment => ({
    ...plainEnvironment(),
    settings: session.settings.current,
    language: language(),
    games: gameOffers(session.settings.bots),
    relay: session.settings.defaults.relay,
  });
  const attempt = (work: Promise<unknown>) => work.catch((error) => session.report(causeOf(error)));

  function updateFrame() {
    const { recentFiles, language: chosen, theme } = session.settings.current;
    if (nativeTheme.themeSource !== theme) nativeTheme.themeSource = theme;
    updateMenu({ language: language(), chosen, recentFiles });
    const fileName = session.stage.shown?.fileName;
    const title = fileName ? `${shorten(fileName, 60)} – Spieltisch` : 'Spieltisch';
    if (window.getTitle() !== title) window.setTitle(title);
  }

  let askedAt: number | undefined;
  /** When our turn in a network game comes while the user is elsewhere. */
  function askForAttention(table?: TableSnapshot) {
    if (table?.openAs !== 'live' || table.activity !== 'person' || table.revision === askedAt) return;
    askedAt = table.revision;
    if (!window.isFocused()) window.flashFrame(true);
  }
  window.on('focus', () => window.flashFrame(false));

  function emit(event: MainEvent) {
    if (window.isDestroyed()) return;
    if (early && event.type === 'notice') early.push(event.notice);
    else window.webContents.send('event', JSON.stringify({ ...event, sentAt: performance.now() }));
    if (event.type === 'game' || event.type === 'environment') updateFrame();
    if (event.type === 'game') askForAttention(event.game?.table);
  }

  const session: Session = new Session(places, {
    pageFolder: join(import.meta.dirname, '../renderer'),
    emit,
    language,
    settingsChanged: () => emit({ type: 'environment', environment: environment() }),
    copyText: async (text) => clipboard.writeText(text),
    async diagnosis() {
      const { diagnose, reportText } = await import('../doctor');
      return reportText(await diagnose({ folders: places, window: async () => ownSandbox() }));
    },
    showFile,
    capture: async (area) => (await window.webContents.capturePage(area)).toPNG(),
    ...nativeDialogs(window, language),
  });

  const updateMenu = menuUpdater({ session, attempt, command: (command) => emit({ type: 'command', command }) });

  const handlers: Handlers = {
    ...callHandlers(session),
    openManual: () => openManual(language()),
    boot() {
      const notices = early ?? [];
      early = null;
      // A page that has just loaded has no dialog open, whatever the one before it had.
      session.stage.setHidden(false);
      return {
        environment: environment(),
        game: session.stage.shown,
        lobby: session.network.lobby.shown,
        board: session.projector.shown,
        notices,
        sentAt: performance.now(),
      };
    },
  };

  window.on('page-title-updated', (event) => event.preventDefault());
  let mayClose = false;
  window.on('close', (event) => {
    if (mayClose) return;
    event.preventDefault();
    // A moment later, since closing a window while its message box is still going away crashes GTK.
    void attempt(session.closeGame().then((closed) => (mayClose = closed) && setTimeout(() => window.close(), 50)));
  });
  // Electron's own answer would be to close the window, which may ask a question and so hold up a log-out.
  async function saveAndGo() {
    const rescued = await session.shutDown().catch(console.error);
    if (rescued) console.error(english(message('saving.rescued', { path: rescued })));
    process.exit(0);
  }
  for (const signal of ['SIGTERM', 'SIGHUP', 'SIGINT']) process.on(signal, saveAndGo);
  window.on('session-end', saveAndGo);
  // Electron's own answer would be a dialog that stops the game.
  for (const event of ['uncaughtException', 'unhandledRejection'])
    process.on(event, (error) => session.report(causeOf(error)));

  const [notice] = await Promise.all([sandboxNotice(), session.settings.load()]);
  session.reviews.start();
  if (notice) emit({ type: 'notice', notice });
  updateFrame();
  async function openFile(path: string) {
    const isFolder = (await stat(path).catch(() => null))?.isDirectory();
    await attempt(isFolder ? session.openBoard(path) : session.opener.openFile(path));
  }
  const file = fileArgument();
  if (file) await openFile(file);
  return { session, answer: (name, args) => answerCall(handlers, 'screen', name, args), openFile };
}
