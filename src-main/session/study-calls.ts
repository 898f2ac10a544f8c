import { message } from '@shared/message';
import { causeOf } from '../base/refusal';
import { codeOf, dealOf } from '../table/deal-code';
import { retryFrom, sameDeal } from '../table/rematch';
import type { Handlers } from './handlers';
import type { WindowController } from './window-controller';

export function studyHandlers(controller: WindowController) {
  function studied() {
    const { loop } = controller.seen();
    loop.checkUnlocked();
    return loop.game;
  }
  return {
    seek: ({ line, cursor }) =>
      controller.seen().loop.browse((history) => history.seek(cursor, history.lineWith(line))),
    changeLine: ({ line, action }) =>
      controller.seen().loop.browse((history) => history[action](history.lineWith(line))),
    playAgain: ({ swapped }) => controller.begin(sameDeal(studied(), swapped)),
    retry: ({ cursor }) => controller.begin(retryFrom(studied(), cursor)),
    copyDealCode() {
      const { header, history } = studied();
      controller.desktop.copyText(codeOf(history.rules, header.setup));
      controller.inform(message('dealCode.copied'));
    },
    readDealCode({ code }) {
      try {
        const { game, players } = dealOf(code);
        return { game, players };
      } catch (error) {
        return { problem: causeOf(error) };
      }
    },
    newGameFromCode: ({ plan, code }) => controller.newGame(plan, dealOf(code).setup),
    hint: ({ revision }) => controller.seen().hinter.hint(revision),
    stopHint: () => controller.seen().hinter.stop(),
    review({ action }) {
      const { reviewer } = controller.seen();
      if (action !== 'look') reviewer[action]();
      return reviewer.review();
    },
  } satisfies Partial<Handlers>;
}
