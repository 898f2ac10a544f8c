import { expect, onTestFinished, vi } from 'vitest';
import { english } from '@shared/translate';
import { answerCall, callHandlers } from '../../src-main/session/calls';
import { WindowController } from '../../src-main/session/window-controller';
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
export async function instance(home) {
  const notices = [];
  const desktop = {
    emit: (event) => event.type === 'notice' && notices.push(english(event.notice.text)),
    settingsChanged() {},
    copyText: vi.fn(),
    askFileToOpen: vi.fn(async () => null),
    askWhereToSave: vi.fn(async () => null),
    askToGiveUp: vi.fn(async () => true),
    askToLoseGame: vi.fn(async () => true),
  };
  const controller = new WindowController(home, desktop);
  await controller.settings.load();
  onTestFinished(() => controller.closeGame());

  const shows = (state) => eventually(() => expect(controller.shown?.table).toMatchObject(state));
  const call = (name, args) => answerCall(callHandlers(controller), name, JSON.stringify(args));
  async function play(index = 0) {
    const { revision, legal, cursor } = controller.loop.snapshot();
    controller.loop.submit(revision, legal[index]);
    await shows({ cursor: cursor + 1 });
  }
  return { controller, desktop, notices, shows, call, play };
}
