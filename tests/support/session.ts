import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { english } from '@shared/translate';
import { answerCall } from '../../src-main/session/answer';
import { callHandlers } from '../../src-main/session/calls';
import { Session } from '../../src-main/session/session';
import { snapshotOf } from '../../src-main/view/snapshot';
import { CLI, scratch } from './files';
import { eventually } from './waiting';

export const PLAN = {
  game: 'faraway',
  seats: [
    { name: 'A', bot: null },
    { name: 'B', bot: null },
  ],
  randomOrder: false,
  options: { advanced: false },
};

/** What the screen will get, once the disk has it. */
export function snapshotIn({ stage }) {
  const { table } = stage.open();
  return snapshotOf(table, table.screen);
}

export function submitIn({ stage }, move) {
  const { table } = stage.open();
  table.submit(table.screen, table.screen.revision, move);
}

/** One instance of the app, without a window. */
export async function instance(home, caches = scratch()) {
  const notices = [];
  const events = [];
  const desktop = {
    pageFolder: join(CLI, '../../renderer'),
    emit: (event) => events.push(event) && event.type === 'notice' && notices.push(english(event.notice.text)),
    language: () => session.settings.current.language.replace('system', 'en'),
    settingsChanged() {},
    diagnosis: vi.fn(),
    copyText: vi.fn(),
    askFileToOpen: vi.fn(async () => null),
    showFile: vi.fn(),
    capture: vi.fn(),
    askListToOpen: vi.fn(async () => null),
    askFolderToOpen: vi.fn(async () => null),
    askWhereToSave: vi.fn(async () => null),
    askWhereToExport: vi.fn(async () => null),
    askToGiveUp: vi.fn(async () => true),
    askToLoseGame: vi.fn(async () => true),
  };
  const session = new Session({ profile: home, caches }, desktop);
  await session.settings.load();
  onTestFinished(() => session.closeGame());

  const shows = (state) => eventually(() => expect(session.stage.shown?.table).toMatchObject(state));
  const call = (name, args, caller = 'screen') => answerCall(callHandlers(session), caller, name, JSON.stringify(args));
  async function play(index = 0) {
    const { legal, cursor } = snapshotIn(session);
    submitIn(session, legal[index]);
    await shows({ cursor: cursor + 1 });
  }
  /** All automatic saves, the newest first. */
  async function stored() {
    const list = () => session.library.list.list({ unfinished: Infinity, finished: Infinity, puzzles: Infinity });
    await list();
    await session.library.list.settled();
    const { shelves } = await list();
    await session.library.list.settled();
    return Object.values(shelves)
      .flatMap(({ games }) => games)
      .sort((a, b) => b.savedAt - a.savedAt);
  }
  return { stored, events, session, desktop, notices, shows, call, play };
}
