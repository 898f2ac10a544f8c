import { causeOf } from '../engine/refusal';
import { codeOf, dealOf } from '../table/deal-code';
import { retryFrom, sameDeal } from '../table/rematch';
import type { Handlers } from './calls';
import type { Session } from './session';

export function studyHandlers(session: Session) {
  function studied() {
    const { table } = session.seen();
    table.checkUnlocked();
    return table.game;
  }
  return {
    seek: ({ line, cursor }) => session.seen().table.browse((history) => history.seek(cursor, history.lineWith(line))),
    changeLine: ({ line, action }) => session.seen().table.browse((history) => history[action](history.lineWith(line))),
    playAgain: ({ swapped }) => session.begin(sameDeal(studied(), swapped)),
    retry: ({ cursor }) => session.begin(retryFrom(studied(), cursor)),
    copyDealCode() {
      const { header, history } = studied();
      session.desktop.copyText(codeOf(history.rules, header.setup));
      session.inform({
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
    newGameFromCode: ({ plan, code }) => session.newGame(plan, dealOf(code).setup),
    hint: ({ revision }) => session.seen().hinter.hint(revision),
    stopHint: () => session.seen().hinter.stop(),
    review({ action }) {
      const { reviewer } = session.seen();
      if (action !== 'look') reviewer[action]();
      return reviewer.review();
    },
  } satisfies Partial<Handlers>;
}
