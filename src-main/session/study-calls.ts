import { message } from '@shared/message';
import { causeOf } from '../base/refusal';
import { codeOf, dealOf } from '../table/deal-code';
import { countedLine, noteHelp } from '../table/fair-play';
import type { LoadedGame } from '../table/loaded-game';
import { liveSecretIn, retryFrom, sameDeal } from '../table/rematch';
import type { Handlers } from './handlers';
import type { WindowController } from './window-controller';

export function studyHandlers(controller: WindowController) {
  async function unlessSecret(anyway = false, cursor: number, use: (game: LoadedGame) => unknown) {
    const { loop } = controller.seen();
    loop.checkUnlocked();
    const warning = anyway ? null : liveSecretIn(loop.game, cursor);
    if (warning) return warning;
    // The secret that it gives away is worth as much as a hint.
    if (anyway) controller.seen().noteHint();
    await use(loop.game);
    return null;
  }
  /** Trying a running game out on another table is a hint, too. */
  function rehearse(copy: LoadedGame) {
    controller.seen().noteHint();
    return controller.begin(copy);
  }
  return {
    seek: ({ line, cursor }) =>
      controller
        .seen()
        .browsed()
        .browse((history) => history.seek(cursor, history.lineWith(line))),
    changeLine({ line, action }) {
      const { loop } = controller.seen();
      loop.browse((history) => {
        const counted = countedLine(loop.game);
        history[action](history.lineWith(line));
        if (counted !== countedLine(loop.game)) noteHelp(loop.game, 'undo');
      });
    },
    playAgain: ({ swapped, anyway }) => unlessSecret(anyway, 0, (game) => rehearse(sameDeal(game, swapped))),
    retry: ({ cursor, anyway }) => unlessSecret(anyway, cursor, (game) => rehearse(retryFrom(game, cursor))),
    copyDealCode: ({ anyway }) =>
      unlessSecret(anyway, 0, ({ header, history }) => {
        controller.desktop.copyText(codeOf(history.rules, header.setup));
        controller.inform(message('dealCode.copied'));
      }),
    readDealCode({ code }) {
      try {
        const { game, players } = dealOf(code);
        return { game, players };
      } catch (error) {
        return { problem: causeOf(error) };
      }
    },
    newGameFromCode: ({ plan, code }) => controller.newGame(plan, dealOf(code).setup),
    hint({ revision }) {
      const open = controller.seen();
      const hint = open.hinter.hint(revision);
      if (hint) open.noteHint();
      return hint;
    },
    stopHint: () => controller.seen().hinter.stop(),
    startExercise: ({ index, way }) => controller.seen().startExercise(index, way),
    endExercise: ({ keep }) => controller.seen().endExercise(keep),
    async review({ action }) {
      const open = controller.seen();
      const { reviewer } = open;
      await reviewer.load();
      if (action !== 'look') reviewer[action]();
      if (action === 'start') open.noteHint();
      return reviewer.review();
    },
  } satisfies Partial<Handlers>;
}
