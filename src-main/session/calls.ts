// Answers the window's calls.
import { CALLS, type CallAnswer, type CallArgs, type CallName, type Reply } from '@shared/ipc';
import { shorten } from '@shared/names';
import { knownBot } from '../bots/host/known';
import { causeOf, Outdated, Refusal } from '../engine/refusal';
import { validate } from '../engine/validate';
import { parseJsonText } from '../engine/json';
import { tryBot } from './bot-trial';
import { ownAddresses } from './connection';
import type { Session } from './session';
import { studyHandlers } from './study-calls';

const MAX_CALL_LETTERS = 100_000;

export type Handlers = {
  [Name in CallName]: (
    args: CallArgs<Name>,
  ) => CallAnswer<Name> extends null ? unknown : CallAnswer<Name> | Promise<CallAnswer<Name>>;
};

export const sessionHandlers = (session: Session): Omit<Handlers, 'boot' | 'openManual'> => ({
  setPreferences: (preferences) => session.changeSettings(() => preferences),
  addBot({ name, command }) {
    if (knownBot(name, session.settings.current.bots)) {
      throw new Refusal(
        `There is already a bot named “${shorten(name)}”.`,
        `Es gibt schon einen Bot namens „${shorten(name)}“.`,
      );
    }
    session.changeSettings(({ bots }) => ({ bots: [...bots.filter((bot) => bot.name !== name), { name, command }] }));
  },
  removeBot: ({ name }) => session.changeSettings(({ bots }) => ({ bots: bots.filter((bot) => bot.name !== name) })),
  testBot: ({ command }) => tryBot(command),
  storedGames: () => session.autosaves.list(),
  continueGame: ({ id }) => session.continueGame(id),
  discardGame: ({ id }) => session.autosaves.discard(id),
  newGame: (plan) => session.newGame(plan),
  openFile: () => session.openFile(),
  openRecent({ path }) {
    if (session.settings.current.recentFiles.includes(path)) return session.openFile(path);
    throw new Refusal('That is not a recent file.', 'Das ist keine der zuletzt benutzten Dateien.');
  },
  save: ({ askWhere }) => session.save(askWhere),
  closeGame: async () => void (await session.closeGame()),
  ownAddresses,
  connect: ({ plan, secret }) => session.connect(plan, secret),
  startNetworkGame: ({ order, options }) => session.connection.start(order, options),
  play: ({ revision, move }) => session.table.submit(revision, move),
  control: ({ action }) => session.seen().table[action](),
  peek({ seat, revision }) {
    const { table } = session.seen();
    return revision === undefined || revision === table.revision ? table.peek(seat) : null;
  },
  startLesson({ game, names }) {
    session.changeSettings(() => ({ offerLessons: false }));
    return session.learning.startLesson(game, names);
  },
  startPuzzle: ({ level, names }) => session.learning.startPuzzle(level, names),
  cancelPuzzle: () => session.learning.cancelPuzzle(),
  rewindLearning: () => session.seen().rewind(),
  leaveLearning: () => session.seen().dismissGuide(),
  ...studyHandlers(session),
});

/** Checks a call against the table, and never throws. */
export async function answerCall(handlers: Handlers, name: unknown, json: unknown): Promise<Reply<unknown>> {
  try {
    if (
      typeof name !== 'string' ||
      !Object.hasOwn(CALLS, name) ||
      typeof json !== 'string' ||
      json.length > MAX_CALL_LETTERS
    ) {
      throw new Refusal('The window made an unknown call.', 'Das Fenster hat einen unbekannten Aufruf gesendet.');
    }
    const args = validate(CALLS[name as CallName], parseJsonText(json), name);
    const handler = handlers[name as CallName] as (args: unknown) => unknown;
    return { answer: (await handler(args)) ?? null };
  } catch (error) {
    if (!(error instanceof Refusal)) console.error(error);
    return { refusal: causeOf(error), ...(error instanceof Outdated && { isOutdated: true }) };
  }
}
