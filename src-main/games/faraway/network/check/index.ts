// What `check-client` asks of a program for this game.
import type { Faraway } from '@shared/games/faraway/types';
import { message, type KeyUnder } from '@shared/message';
import { AUTO } from '@shared/network';
import { variantsOf } from '@shared/variants';
import { Refusal } from '../../../../base/refusal';
import type { Examiner, Topic } from '../../../../contract/examiner';
import { peers } from '../peers';
import { exercises } from './deals';
import { casesAt, orderAt, ruleBrokenBy, stumblingBlock } from './rule-checks';
import { shuffleFault } from './shuffle';

const topic = (name: string, key: KeyUnder<'check.faraway.passed'>, cases?: string[]): Topic => ({
  name,
  cases,
  passed: message(`check.faraway.passed.${key}`),
  untested: message(`check.faraway.untested.${key}`),
});

export const examiner: Examiner<Faraway> = {
  topics: [
    topic('starting-hand', 'keep'),
    topic('hand', 'hand'),
    topic('centre', 'centre'),
    topic('sanctuary-earned', 'earned', ['climb', 'fall']),
    topic('sanctuary-drawn', 'drawn'),
    topic('sanctuary-return', 'comeRound'),
    topic('round-8', 'lastRound'),
    topic('dialect-refill', 'refill'),
    topic('dialect-sanctuaries', 'uncycled'),
    topic('dialect-returned', 'returned'),
  ],
  exercises,
  dialects: {
    refill: { check: 'dialect-refill', plain: 'top', why: message('check.faraway.dialect.refill') },
    sanctuaries: { check: 'dialect-sanctuaries', plain: 'drawn', why: message('check.faraway.dialect.uncycled') },
    returned: { check: 'dialect-returned', plain: 'inOrder', why: message('check.faraway.dialect.returned') },
  },
  readings: (setup, seat, expected) =>
    peers
      .readings(setup, { choices: { refill: AUTO, sanctuaries: AUTO }, own: null, expected })
      // The check's own seats keep to the rules.
      .filter(({ isLenient, setup: { dialect } }) => {
        const departing = [...(dialect?.uncycled ?? []), dialect?.returnsFirst ?? seat];
        return !isLenient && departing.every((other) => other === seat);
      }),
  plainDeal(setup) {
    if (variantsOf(setup).length > 0) throw new Refusal('check.variants');
    return { ...setup, dialect: undefined, reshuffle: null };
  },
  shuffleFault,
  casesAt,
  ruleBrokenBy,
  stumblingBlock,
  orderAt,
};
