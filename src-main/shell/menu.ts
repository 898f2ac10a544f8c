import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { MenuCommand } from '@shared/ipc';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '@shared/language';
import { printable } from '@shared/names';
import type { Preferences } from '@shared/settings';
import type { Session } from '../session/session';
import { openManual } from './manual';
import { WORDS } from './words';

interface MenuState {
  language: Language;
  chosen: Preferences['language'];
  recentFiles: string[];
  hasGame: boolean;
  isLocked: boolean;
}

interface MenuActions {
  session: Session;
  /** Reports a failure to the user. */
  attempt(work: Promise<unknown>): void;
  command(command: MenuCommand): void;
}

export function buildMenu(state: MenuState, { session, attempt, command }: MenuActions): Menu {
  const words = WORDS[state.language];
  const item = (id: keyof typeof words, accelerator: string | undefined, click: () => void, enabled = true): Item => ({
    id,
    label: words[id],
    accelerator,
    click,
    enabled,
  });
  const mayChange = state.hasGame && !state.isLocked;
  const separator: Item = { type: 'separator' };

  const recent = state.recentFiles.map((path) => ({
    label: printable(path).replaceAll('&', '&&'),
    click: () => attempt(session.openFile(path)),
  }));
  const file: Item[] = [
    item('newGame', 'CmdOrCtrl+N', () => command('new')),
    item('network', undefined, () => command('network')),
    item('open', 'CmdOrCtrl+O', () => attempt(session.openFile())),
    { id: 'recent', label: words.recent, submenu: recent, enabled: recent.length > 0 },
    separator,
    item('save', 'CmdOrCtrl+S', () => attempt(session.save(false)), mayChange),
    item('saveAs', 'CmdOrCtrl+Shift+S', () => attempt(session.save(true)), mayChange),
    item('closeGame', 'CmdOrCtrl+W', () => attempt(session.closeGame()), state.hasGame),
    separator,
    item('settings', 'CmdOrCtrl+,', () => command('settings')),
    { role: 'quit', label: words.quit, accelerator: 'CmdOrCtrl+Q' },
  ];
  const edit: Item[] = [
    item('undo', 'CmdOrCtrl+Z', () => command('undo'), mayChange),
    item('redo', 'CmdOrCtrl+Shift+Z', () => command('redo'), mayChange),
    separator,
    ...(['cut', 'copy', 'paste'] as const).map((role) => ({ role, label: words[role] })),
  ];
  const languages = (['system', ...LANGUAGES] as const).map((language): Item => ({
    id: `language-${language}`,
    type: 'radio',
    label: language === 'system' ? words.systemLanguage : LANGUAGE_NAMES[language],
    checked: state.chosen === language,
    click: () => session.changeSettings(() => ({ language })),
  }));

  return Menu.buildFromTemplate([
    ...(process.platform === 'darwin' ? [{ role: 'appMenu' } as const] : []),
    { label: words.file, submenu: file },
    { label: words.edit, submenu: edit },
    {
      label: words.view,
      submenu: [
        { label: words.language, submenu: languages },
        { role: 'togglefullscreen', label: words.fullScreen },
      ],
    },
    {
      label: words.help,
      submenu: [
        item('rules', 'F1', () => command('rules')),
        item('manual', 'Shift+F1', () => attempt(openManual(state.language))),
        item('gallery', undefined, () => command('gallery')),
        item('puzzles', undefined, () => command('puzzles')),
        separator,
        item('about', undefined, () => command('about')),
      ],
    },
  ]);
}
