import { causeOf } from '../base/refusal';
import { codeOf, dealOf } from '../table/deal-code';
import { retryFrom, sameDeal } from '../table/rematch';
import type { Handlers } from './calls';
import type { WindowController } from './window-controller';

export function studyHandlers(controller: WindowController) {
  function studied() {
    const { table } = controller.seen();
    table.checkUnlocked();
    return table.game;
  }
  return {
    seek: ({ line, cursor }) =>
      controller.seen().table.browse((history) => history.seek(cursor, history.lineWith(line))),
    changeLine: ({ line, action }) =>
      controller.seen().table.browse((history) => history[action](history.lineWith(line))),
    playAgain: ({ swapped }) => controller.begin(sameDeal(studied(), swapped)),
    retry: ({ cursor }) => controller.begin(retryFrom(studied(), cursor)),
    copyDealCode() {
      const { header, history } = studied();
      controller.desktop.copyText(codeOf(history.rules, header.setup));
      controller.inform({
        en: 'The deal’s code is copied. A friend pastes it under “New game”.',
        de: 'Der Startcode ist kopiert. Er wird unter „Neues Spiel“ eingefügt.',
      });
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
