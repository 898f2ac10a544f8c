// The calls for reviews and exercises, and for using a deal anew.
import { message } from '@shared/message';
import { causeOf } from '../base/refusal';
import { retryFrom, sameDeal } from '../match/dealing';
import type { Match } from '../match/match';
import { codeOf, dealOf } from '../record/deal-code';
import { Secrets } from '../view/secrets';
import type { Handlers } from './handlers';
import type { OpenMatch } from './open-match';
import type { Session } from './session';

export function studyHandlers({ stage, opener, desktop, devices, inform }: Session) {
  /** Uses the deal with its first `at` moves, unless that gives a secret away and is not done `anyway`. */
  async function unlessSecret(anyway = false, at: number, use: (open: OpenMatch) => unknown) {
    const open = stage.seen();
    const { match, table } = open;
    table.checkNotTracking();
    const givenAway = new Secrets(match, table.screen).givenAwayByDeal(at);
    if (givenAway && !anyway) return givenAway.question;
    for (const owner of givenAway?.owners ?? []) match.disclose(owner);
    if (givenAway) open.publish();
    await use(open);
    return null;
  }
  /** Trying an unfinished game out on another table is a hint. */
  function rehearse(open: OpenMatch, copy: Match, onDevices: string[] = []) {
    open.noteHint();
    return opener.begin(copy, onDevices);
  }
  return {
    playAgain: ({ swapped, anyway }) =>
      unlessSecret(anyway, 0, (open) => rehearse(open, sameDeal(open.match, swapped), devices.names)),
    retry: ({ cursor: at, anyway }) =>
      unlessSecret(anyway, at, (open) => rehearse(open, retryFrom(open.match, open.table.screen.cursor, at))),
    copyDealCode: ({ anyway }) =>
      unlessSecret(anyway, 0, ({ match: { rules, setup } }) => {
        desktop.copyText(codeOf(rules, setup));
        inform(message('dealCode.copied'));
      }),
    readDealCode({ code }) {
      try {
        const { game, players } = dealOf(code);
        return { game, players };
      } catch (error) {
        return { problem: causeOf(error) };
      }
    },
    newGameFromCode: ({ plan, code }) => opener.newGame(plan, dealOf(code).setup),
    startExercise: ({ index, way }) => stage.seen().study.startExercise(index, way),
    endExercise: ({ keep }) => stage.seen().study.endExercise(keep),
    async review({ action }) {
      const open = stage.seen();
      const review = await open.study.review(open.table.screen, action);
      if (action === 'start') open.noteHint();
      return review;
    },
  } satisfies Partial<Handlers>;
}
