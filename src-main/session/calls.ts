// Answers the window's calls.
import { CALLS, type CallName, type Reply } from '@shared/ipc';
import { shorten } from '@shared/names';
import { parseJsonText } from '../base/json';
import { Random } from '../base/random';
import { attempt, causeOf, Outdated, Refusal } from '../base/refusal';
import { validate } from '../base/validate';
import { knownBot } from '../bots/known';
import { checkPlayerCount, rulesOf } from '../games/lookup';
import { tryBot } from './bot-trial';
import type { Handlers } from './handlers';
import { ownAddresses } from './lobby-controller';
import { studyHandlers } from './study-calls';
import type { WindowController } from './window-controller';

const MAX_CALL_LETTERS = 100_000;

export const callHandlers = (controller: WindowController): Omit<Handlers, 'boot' | 'openManual'> => ({
  setPreferences: (preferences) => controller.changeSettings(() => preferences),
  copyDiagnosis: async () => controller.desktop.copyText(await controller.desktop.diagnosis()),
  noteError: ({ text, stack }) => controller.report(causeOf(Object.assign(new Error(text), { stack }))),
  copyText: ({ text }) => controller.desktop.copyText(text),
  addBot({ name, command }) {
    if (knownBot(name, controller.settings.current.bots)) {
      throw new Refusal('bot.nameTaken', { name: shorten(name) });
    }
    controller.changeSettings(({ bots }) => ({
      bots: [...bots.filter((bot) => bot.name !== name), { name, command }],
    }));
  },
  removeBot: ({ name }) => controller.changeSettings(({ bots }) => ({ bots: bots.filter((bot) => bot.name !== name) })),
  testBot: ({ command }) => tryBot(command, controller.faults),
  storedGames: ({ most }) => controller.storedGames.list(most),
  continueGame: ({ id }) => controller.continueGame(id),
  discardGame: ({ id }) => controller.autosaves.discard(id),
  checkOptions({ game, players, options }) {
    const rules = rulesOf(game);
    const outcome = attempt(() => {
      checkPlayerCount(rules, players);
      rules.deal(players, validate(rules.schemas.options, options, 'options'), new Random(0));
    });
    return outcome instanceof Refusal ? outcome.text : null;
  },
  newGame: (plan) => controller.newGame(plan),
  openFile: () => controller.openFile(),
  openRecent({ path }) {
    if (controller.settings.current.recentFiles.includes(path)) return controller.openFile(path);
    throw new Refusal('file.notRecent');
  },
  save: ({ askWhere }) => controller.save(askWhere),
  closeGame: async () => void (await controller.closeGame()),
  openBoard: () => controller.openBoard(),
  closeBoard: () => controller.projector.close(),
  gamesOnBoard: ({ names }) => controller.projector.gamesOf(names),
  openFromBoard: ({ id }) => controller.openFromBoard(id),
  ownAddresses,
  connect: ({ plan, secret }) => controller.connect(plan, secret),
  startNetworkGame: ({ order, options, listed }) => controller.lobby.start(order, options, listed),
  rematch: () => controller.lobby.rematch(),
  giveUpOnPlayer: () => controller.lobby.giveUp(),
  play: ({ revision, move }) => controller.open().shownLoop.submit(revision, move),
  control: ({ action }) => controller.seen().browsed()[action](),
  uncover: ({ revision }) => controller.seen().shownLoop.uncover(revision),
  peek({ seat, revision }) {
    const loop = controller.seen().shownLoop;
    return revision === undefined || revision === loop.revision ? loop.peek(seat) : null;
  },
  pencil({ seat, revision, wishes }) {
    const loop = controller.seen().shownLoop;
    return revision === loop.revision ? loop.pencil(seat, wishes) : null;
  },
  startLesson({ game, names }) {
    controller.changeSettings(() => ({ offerLessons: false }));
    return controller.learning.startLesson(game, names);
  },
  startPuzzle: (wish) => controller.learning.startPuzzle(wish),
  startDaily: ({ game, names }) => controller.learning.startDaily(game, names),
  practice: ({ game, name }) => controller.learning.practice(game, name),
  showSolution: () => controller.seen().showSolution(),
  cancelPuzzle: () => controller.learning.cancelPuzzle(),
  rewindLearning: () => controller.seen().rewind(),
  leaveLearning: () => controller.seen().dismissGuide(),
  ...studyHandlers(controller),
  ...controller.players.handlers,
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
      throw new Refusal('shell.unknownCall');
    }
    const args = validate(CALLS[name as CallName], parseJsonText(json), name);
    const handler = handlers[name as CallName] as (args: unknown) => unknown;
    return { answer: (await handler(args)) ?? null };
  } catch (error) {
    return { refusal: causeOf(error), ...(error instanceof Outdated && { isOutdated: true }) };
  }
}
