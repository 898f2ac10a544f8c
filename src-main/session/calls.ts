// What the window's calls do.
import { isLevel } from '@shared/ladder';
import { shorten } from '@shared/names';
import { Random } from '../base/random';
import { attempt, causeOf, Refusal } from '../base/refusal';
import { validate } from '../base/validate';
import { knownBot } from '../bots/known';
import { checkPlayerCount, rulesOf } from '../games/lookup';
import { ownAddresses } from '../network/addresses';
import { judgePad } from '../players/pads';
import { tryBot } from './bot-trial';
import type { Handlers } from './handlers';
import type { Session } from './session';
import { studyHandlers } from './study-calls';
import { tableHandlers } from './table-calls';

function botHandlers({ settings, changeSettings, faults }: Session) {
  return {
    addBot({ name, command }) {
      if (knownBot(name, settings.current.bots)) throw new Refusal('bot.nameTaken', { name: shorten(name) });
      changeSettings(({ bots }) => ({ bots: [...bots.filter((bot) => bot.name !== name), { name, command }] }));
    },
    removeBot({ name }) {
      const former = isLevel(name) && settings.current.bots.some((bot) => bot.name === name);
      const noted = former ? [{ name, until: Date.now() }] : [];
      changeSettings(({ bots, formerBots }) => ({
        bots: bots.filter((bot) => bot.name !== name),
        formerBots: [...formerBots, ...noted],
      }));
    },
    testBot: ({ command }) => tryBot(command, faults),
  } satisfies Partial<Handlers>;
}

function dayHandlers({ dayDesk }: Session) {
  return {
    openGroupList: () => dayDesk.openList(),
    readGroupList: ({ text }) => dayDesk.readList(text),
    planDay: (plan) => dayDesk.plan(plan),
    runDay: ({ secret, venue }) => dayDesk.run(secret, venue),
    stopDay: () => dayDesk.stop(),
    overrule: (wish) => dayDesk.overrule(wish),
    openDayPage: ({ page }) => dayDesk.openPage(page),
  } satisfies Partial<Handlers>;
}

export function callHandlers(session: Session): Omit<Handlers, 'boot' | 'openManual'> {
  const { stage, opener, library, network, tutor, players, projector, desktop, settings, changeSettings } = session;
  return {
    setPreferences: (preferences) => changeSettings(() => preferences),
    copyDiagnosis: async () => desktop.copyText(await desktop.diagnosis()),
    noteError: ({ text, stack }) => session.report(causeOf(Object.assign(new Error(text), { stack }))),
    copyText: ({ text }) => desktop.copyText(text),
    storedGames: ({ most }) => library.list.list(most),
    continueGame: ({ id }) => opener.continueGame(id),
    discardGame: ({ id }) => library.discard(id),
    checkOptions({ game, players: count, options }) {
      const rules = rulesOf(game);
      const outcome = attempt(() => {
        checkPlayerCount(rules, count);
        rules.deal(count, validate(rules.schemas.options, options, 'options'), new Random(0));
      });
      return outcome instanceof Refusal ? outcome.text : null;
    },
    newGame: (plan) => opener.newGame(plan),
    openFile: () => opener.openFile(),
    openRecent({ path }) {
      if (settings.current.recentFiles.includes(path)) return opener.openFile(path);
      throw new Refusal('file.notRecent');
    },
    save: ({ askWhere }) => session.save(askWhere),
    closeGame: async () => void (await session.closeGame()),

    players: () => players.players(),
    profile: ({ name, game, filter, most }) => players.profile(name, game, filter, most),
    changePlayer: ({ from, to }) => players.change(from, to && to.trim()),
    exportHistory: ({ name }) => players.export(name),

    openPad: ({ game, id }) => players.openPad(game, id),
    judgePad,
    savePad: (pad) => players.savePad(pad),
    discardPad: ({ id }) => players.pads.discard(id),
    savePicture: (area) => session.ownFiles.savePicture(area),

    openBoard: () => session.openBoard(),
    closeBoard() {
      session.dayDesk.checkResting();
      projector.close();
    },
    gamesOnBoard: ({ names }) => projector.gamesOf(names),
    async openFromBoard({ id }) {
      const found = await projector.find(id);
      if (typeof found === 'string') return opener.openFile(found);
      await stage.inTurn(async () => {
        if (await stage.leave()) stage.put({ match: found, opening: { as: 'watch' }, autosave: null });
      });
    },

    ownAddresses: () => ownAddresses().map(({ address }) => address),
    connect: ({ plan, secret }) => network.connect(plan, secret),
    startNetworkGame: ({ order, options, listed }) => network.lobby.start(order, options, listed),
    rematch: () => network.lobby.rematch(),
    giveUpOnPlayer: () => network.lobby.giveUp(),

    moveSeat: ({ seat, to }) => session.devices.moveSeat(seat, to),
    chooseAddress: ({ address }) => session.devices.chooseAddress(address),

    startLesson({ game, names }) {
      changeSettings(() => ({ offerLessons: false }));
      return tutor.startLesson(game, names);
    },
    startPuzzle: (wish) => tutor.startPuzzle(wish),
    startDaily: ({ game, names }) => tutor.startDaily(game, names),
    practice: ({ game, name }) => tutor.practice(game, name),
    showSolution: () => stage.seen().showSolution(),
    cancelPuzzle: () => tutor.cancelPuzzle(),
    rewindLearning: () => stage.seen().rewind(),
    leaveLearning: () => stage.seen().dismissGuide(),

    ...botHandlers(session),
    ...dayHandlers(session),
    ...tableHandlers(stage),
    ...studyHandlers(session),
  };
}
