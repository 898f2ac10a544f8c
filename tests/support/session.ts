import { expect, onTestFinished, vi } from 'vitest';
import { english } from '@shared/translate';
import { answerCall, callHandlers } from '../../src-main/session/calls';
import { WindowController } from '../../src-main/session/window-controller';
import { scratch } from './files';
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

/** One instance of the app, without a window. */
export async function instance(home, caches = scratch()) {
  const notices = [];
  const events = [];
  const desktop = {
    emit: (event) => events.push(event) && event.type === 'notice' && notices.push(english(event.notice.text)),
    settingsChanged() {},
    diagnosis: vi.fn(),
    copyText: vi.fn(),
    askFileToOpen: vi.fn(async () => null),
    askFolderToOpen: vi.fn(async () => null),
    askWhereToSave: vi.fn(async () => null),
    askWhereToExport: vi.fn(async () => null),
    askToGiveUp: vi.fn(async () => true),
    askToLoseGame: vi.fn(async () => true),
  };
  const controller = new WindowController({ profile: home, caches }, desktop);
  await controller.settings.load();
  onTestFinished(() => controller.closeGame());

  const shows = (state) => eventually(() => expect(controller.shown?.table).toMatchObject(state));
  const call = (name, args) => answerCall(callHandlers(controller), name, JSON.stringify(args));
  async function play(index = 0) {
    const { revision, legal, cursor } = controller.loop.snapshot();
    controller.loop.submit(revision, legal[index]);
    await shows({ cursor: cursor + 1 });
  }
  /** All automatic saves, the newest first. */
  async function stored() {
    const list = () => controller.storedGames.list({ unfinished: Infinity, finished: Infinity, puzzles: Infinity });
    await list();
    await controller.storedGames.settled();
    const { shelves } = await list();
    await controller.storedGames.settled();
    return Object.values(shelves)
      .flatMap(({ games }) => games)
      .sort((a, b) => b.savedAt - a.savedAt);
  }
  return { stored, events, controller, desktop, notices, shows, call, play };
}
