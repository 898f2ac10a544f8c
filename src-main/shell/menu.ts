import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { MenuCommand } from '@shared/ipc';
import { EDITIONS, LANGUAGES, type Language } from '@shared/language';
import type { KeyUnder, MenuKey } from '@shared/message';
import { printable } from '@shared/names';
import type { Preferences } from '@shared/settings';
import { isTracked, mayResign } from '@shared/table';
import { menuText } from '@shared/translate';
import { GAMES } from '../games/lookup';
import type { Session } from '../session/session';
import { openManual } from './manual';

interface MenuLabels {
  language: Language;
  chosen: Preferences['language'];
  recentFiles: string[];
}

interface MenuActions {
  session: Session;
  /** Reports a failure to the user. */
  attempt(work: Promise<unknown>): void;
  command(command: MenuCommand): void;
}

function buildMenu(state: MenuLabels, { session, attempt, command }: MenuActions): Menu {
  const say = (key: MenuKey) => menuText(state.language, key);
  const item = (id: KeyUnder<'menu'>, accelerator: string | undefined, click: () => void): Item => ({
    id,
    label: say(`menu.${id}`),
    accelerator,
    click,
  });
  const separator: Item = { type: 'separator' };

  const recent = state.recentFiles.map((path) => ({
    label: printable(path).replaceAll('&', '&&'),
    click: () => attempt(session.opener.openFile(path)),
  }));
  const file: Item[] = [
    item('newGame', 'CmdOrCtrl+N', () => command('new')),
    item('network', undefined, () => command('network')),
    item('players', undefined, () => command('players')),
    item('devices', undefined, () => command('devices')),
    item('open', 'CmdOrCtrl+O', () => attempt(session.opener.openFile())),
    item('day', undefined, () => command('day')),
    item('board', undefined, () => attempt(session.openBoard())),
    { id: 'recent', label: say('menu.recent'), submenu: recent, enabled: recent.length > 0 },
    separator,
    item('save', 'CmdOrCtrl+S', () => attempt(session.save(false))),
    item('saveAs', 'CmdOrCtrl+Shift+S', () => attempt(session.save(true))),
    item('closeGame', 'CmdOrCtrl+W', () => attempt(session.closeGame())),
    separator,
    item('settings', 'CmdOrCtrl+,', () => command('settings')),
    { role: 'quit', label: say('menu.quit'), accelerator: 'CmdOrCtrl+Q' },
  ];
  const edit: Item[] = [
    item('undo', 'CmdOrCtrl+Z', () => command('undo')),
    item('redo', 'CmdOrCtrl+Shift+Z', () => command('redo')),
    item('resign', undefined, () => command('resign')),
    separator,
    ...(['cut', 'copy', 'paste'] as const).map((role) => ({ role, label: say(`menu.${role}`) })),
  ];
  const languages = (['system', ...LANGUAGES] as const).map((language): Item => ({
    id: `language-${language}`,
    type: 'radio',
    label: language === 'system' ? say('menu.systemLanguage') : EDITIONS[language].name,
    checked: state.chosen === language,
    click: () => session.changeSettings(() => ({ language })),
  }));

  const extras = GAMES.flatMap(({ rules: { id: game }, extras }) =>
    Object.entries(extras).map(([name, label]): Item => ({
      id: `${game}.${name}`,
      label: say(label),
      click: () => session.desktop.emit({ type: 'extra', game, name }),
    })),
  );

  return Menu.buildFromTemplate([
    ...(process.platform === 'darwin' ? [{ role: 'appMenu' } as const] : []),
    { label: say('menu.file'), submenu: file },
    { label: say('menu.edit'), submenu: edit },
    {
      label: say('menu.view'),
      submenu: [
        { label: say('menu.language'), submenu: languages },
        { role: 'togglefullscreen', label: say('menu.fullScreen') },
      ],
    },
    {
      label: say('menu.help'),
      submenu: [
        item('rules', 'F1', () => command('rules')),
        item('manual', 'Shift+F1', () => attempt(openManual(state.language))),
        ...extras,
        separator,
        item('about', undefined, () => command('about')),
      ],
    },
  ]);
}

/** Gives the function that brings the menu up to date. Electron never frees a menu, so one is built only for new labels. */
export function menuUpdater(actions: MenuActions): (labels: MenuLabels) => void {
  let builtFor = '';
  return (labels) => {
    if (JSON.stringify(labels) !== builtFor) Menu.setApplicationMenu(buildMenu(labels, actions));
    builtFor = JSON.stringify(labels);
    const { shown } = actions.session.stage;
    const mayChange = shown !== null && !isTracked(shown.table);
    const resign = shown !== null && mayResign(shown);
    const enabled = {
      resign,
      save: mayChange,
      saveAs: mayChange,
      undo: mayChange,
      redo: mayChange,
      closeGame: shown !== null,
    };
    for (const [id, isEnabled] of Object.entries(enabled)) {
      const item = Menu.getApplicationMenu()?.getMenuItemById(id);
      if (item) item.enabled = isEnabled;
    }
  };
}
