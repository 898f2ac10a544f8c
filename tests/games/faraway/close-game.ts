import { sampleGame } from '../../../scripts/drive/records';
import { Random } from '../../../src-main/base/random';
import { casualMove } from '../../../src-main/games/faraway/bots/casual';
import { rules as faraway } from '../../../src-main/games/faraway/rules';
import { turnAt } from '../../../src-main/study/judge';

/** Played sensibly up to round 7, which keeps it close, and at random from there. */
export function closeGame(seed) {
  const random = new Random(seed);
  const game = sampleGame({ seed });
  const { history } = game;
  while (history.toMove !== null) {
    const legal = faraway.legal(history.state);
    history.play(
      history.cursor < 24 ? casualMove(faraway.view(history.state, null), legal, random) : random.pick(legal),
    );
  }
  return game;
}

export const turnsOf = (history) => history.steps.map((_, index) => turnAt(history, index));
