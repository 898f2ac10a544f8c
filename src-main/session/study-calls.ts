// The calls for hints, reviews and exercises, and for using a deal anew.
import { message } from '@shared/message';
import { causeOf } from '../base/refusal';
import { retryFrom, sameDeal } from '../match/dealing';
import type { Match } from '../match/match';
import { codeOf, dealOf } from '../record/deal-code';
import { Secrets } from '../view/secrets';
import type { Handlers } from './handlers';
import type { OpenMatch } from './open-match';
import type { Session } from './session';
import { viewerOf } from './table-calls';

export function studyHandlers({ stage, opener, desktop, inform }: Session) {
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
  function rehearse(open: OpenMatch, copy: Match) {
    open.noteHint();
    return opener.begin(copy);
  }
  return {
    playAgain: ({ swapped, anyway }) =>
      unlessSecret(anyway, 0, (open) => rehearse(open, sameDeal(open.match, swapped))),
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
    hint({ revision }, caller) {
      const open = stage.seen();
      const hint = open.study.hinterOf(viewerOf(open, caller)).hint(revision);
      if (hint) open.noteHint();
      return hint;
    },
    stopHint: (_, caller) => stage.seen().study.hinterOf(viewerOf(stage.seen(), caller)).stop(),
    startExercise: ({ index, way }) => stage.seen().study.startExercise(index, way),
    endExercise: ({ keep }) => stage.seen().study.endExercise(keep),
    async review({ action }, caller) {
      const open = stage.seen();
      const review = await open.study.review(viewerOf(open, caller), action);
      if (action === 'start') open.noteHint();
      return review;
    },
  } satisfies Partial<Handlers>;
}
