import { sampleGame } from '../../../scripts/drive/records';
import { Random } from '../../../src-main/base/random';
import { casualMove } from '../../../src-main/games/faraway/bots/casual';
import { rules as faraway } from '../../../src-main/games/faraway/rules';
import { turnAt } from '../../../src-main/study/judge';

/** Played sensibly up to round 7, which keeps it close, and at random from there. */
export function closeGame(seed) {
  const random = new Random(seed);
  const game = sampleGame({ seed });
  const { present } = game;
  while (present.toMove !== null) {
    const legal = faraway.legal(present.state);
    game.play(present.at < 24 ? casualMove(faraway.view(present.state, null), legal, random) : random.pick(legal));
  }
  return game;
}

export const turnsOf = (present) => present.steps.map((_, index) => turnAt(present, index));
