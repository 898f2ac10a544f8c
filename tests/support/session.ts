import { expect, onTestFinished, vi } from 'vitest';
import { answerCall, sessionHandlers } from '../../src-main/session/calls';
import { Session } from '../../src-main/session/session';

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
    emit: (event) => event.type === 'notice' && notices.push(event.notice.text.en),
    settingsChanged() {},
    copyText: vi.fn(),
    askFileToOpen: vi.fn(async () => null),
    askWhereToSave: vi.fn(async () => null),
    askToGiveUp: vi.fn(async () => true),
    askToLoseGame: vi.fn(async () => true),
  };
  const session = new Session(home, desktop);
  await session.settings.load();
  onTestFinished(() => session.closeGame());

  const shows = (state) =>
    vi.waitFor(() => expect(session.shown?.table).toMatchObject(state), { interval: 2, timeout: 20_000 });
  const call = (name, args) => answerCall(sessionHandlers(session), name, JSON.stringify(args));
  async function play(index = 0) {
    const { revision, legal, cursor } = session.table.snapshot();
    session.table.submit(revision, legal[index]);
    await shows({ cursor: cursor + 1 });
  }
  return { session, desktop, notices, shows, call, play };
}
