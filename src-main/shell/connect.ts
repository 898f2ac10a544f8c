// Joins a session to the window, the menu and the system's dialogs.
import { app, clipboard, type BrowserWindow } from 'electron';
import { fileURLToPath } from 'node:url';
import type { Environment, MainEvent, Reply } from '@shared/ipc';
import { LANGUAGES, type Language } from '@shared/language';
import { shorten } from '@shared/names';
import type { Notice } from '@shared/table';
import { BOTS } from '../bots/registry';
import { GAMES } from '../engine/games';
import { causeOf } from '../engine/refusal';
import { answerCall, sessionHandlers, type Handlers } from '../session/calls';
import { Session } from '../session/session';
import { nativeDialogs } from './dialogs';
import { openManual } from './manual';
import { menuUpdater } from './menu';
import { sandboxNotice } from './sandbox';

function systemLanguage(): Language {
  const wanted = [...app.getPreferredSystemLanguages(), app.getLocale()].map((tag) => tag.slice(0, 2));
  return wanted.find((tag): tag is Language => LANGUAGES.some((language) => language === tag)) ?? 'en';
}

function fileArgument(): string | undefined {
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'));
  const file = words[process.defaultApp ? 1 : 0];
  return file?.startsWith('file://') ? fileURLToPath(file) : file;
}

/** Returns the function that answers the page's calls. */
export async function connect(window: BrowserWindow, profile: string) {
  /** Notices from before the page could listen. */
  let early: Notice[] | null = [];

  const language = () => {
    const chosen = session.settings.current.language;
    return chosen === 'system' ? systemLanguage() : chosen;
  };
  const environment = (): Environment => ({
    settings: session.settings.current,
    language: language(),
    games: GAMES.map(({ id, players, pieces, defaultOptions }) => ({
      id,
      players,
      pieces,
      defaultOptions,
      bots: [...Object.keys(BOTS[id]), ...session.settings.current.bots.map(({ name }) => name)],
    })),
    version: app.getVersion(),
  });
  const attempt = (work: Promise<unknown>) => work.catch((error) => session.report(causeOf(error)));

  function updateFrame() {
    const { recentFiles, language: chosen } = session.settings.current;
    updateMenu({ language: language(), chosen, recentFiles });
    const fileName = session.shown?.fileName;
    const title = fileName ? `${shorten(fileName, 60)} – Spieltisch` : 'Spieltisch';
    if (window.getTitle() !== title) window.setTitle(title);
  }

  function emit(event: MainEvent) {
    if (window.isDestroyed()) return;
    if (early && event.type === 'notice') early.push(event.notice);
    else window.webContents.send('event', JSON.stringify(event));
    if (event.type === 'game' || event.type === 'environment') updateFrame();
  }

  const session: Session = new Session(profile, {
    emit,
    settingsChanged: () => emit({ type: 'environment', environment: environment() }),
    copyText: (text) => void clipboard.writeText(text),
    ...nativeDialogs(window, language),
  });

  const updateMenu = menuUpdater({ session, attempt, command: (command) => emit({ type: 'command', command }) });

  const handlers: Handlers = {
    ...sessionHandlers(session),
    openManual: () => openManual(language()),
    boot() {
      const notices = early ?? [];
      early = null;
      return { environment: environment(), game: session.shown, lobby: session.connection.lobby, notices };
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
  app.on('open-file', (_, path) => void attempt(session.openFile(path)));
  // Electron's own answer would be a dialog that stops the game.
  process.on('uncaughtException', (error) => {
    console.error(error);
    session.report(causeOf(error));
  });

  const [notice] = await Promise.all([sandboxNotice(), session.settings.load()]);
  if (notice) emit({ type: 'notice', notice });
  updateFrame();
  const file = fileArgument();
  if (file) await attempt(session.openFile(file));
  return (name: unknown, args: unknown): Promise<Reply<unknown>> => answerCall(handlers, name, args);
}
