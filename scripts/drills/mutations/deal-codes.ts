// Deal codes: mistyped ones, and damaged deals under a right checksum.
import { isDeepStrictEqual } from 'node:util';
import { english } from '@shared/translate';
import { range } from '../../../src-main/base/lists';
import { Random } from '../../../src-main/base/random';
import { codeOf, dealOf } from '../../../src-main/record/deal-code';
import { CRASH } from '../support/drill';
import { anyGame } from '../support/samples';
import { mutatedBytes } from './mutate';
import type { Part } from './part';

function damaged(bytes: number[], random: Random): number[] {
  // The first bytes say how the others are read.
  const [at, other] = [random.below(random.below(3) ? bytes.length : 4), random.below(bytes.length)];
  return random.pick([
    bytes.with(at, random.below(256)),
    bytes.with(at, random.below(8)),
    bytes.with(at, bytes[other]),
    bytes.with(at, bytes[other]).with(other, bytes[at]),
    bytes.toSpliced(at, 1),
    bytes.toSpliced(at, 0, random.below(256)),
    bytes.slice(0, at),
  ]);
}

export const dealCodes: Part = async ({ count, seed, fault }, app, outcomes) => {
  const games = range(10).map((i) => anyGame(i % 2 ? 'labyrinth' : 'faraway', [null], new Random(seed, i)));
  for (let number = 0; number < count; number++) {
    const random = new Random(seed, number);
    const { setup, present } = random.pick(games);
    const { rules } = present;
    const isTypo = number % 2 === 0;
    const bytes = isTypo ? rules.pack(setup) : damaged(rules.pack(setup), random);
    const whole = codeOf({ ...rules, pack: () => bytes }, setup);
    const code = isTypo ? String(mutatedBytes(whole, random)) : whole;
    const answer = await app.call('readDealCode', { code });
    outcomes.add('problem' in answer ? 'refused' : 'accepted');
    if ('problem' in answer) {
      if (CRASH.test(english(answer.problem))) fault(`${english(answer.problem)} The code: ${JSON.stringify(code)}`);
    } else if (!isDeepStrictEqual(rules.pack(dealOf(code).setup), bytes))
      fault(`This code is read as a deal that has another: ${JSON.stringify(code)}`);
  }
};
