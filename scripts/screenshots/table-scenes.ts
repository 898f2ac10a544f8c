// Faraway's table for few and many, with open and closed hands, while a person chooses and while they collect.
import { sampleGame, type Sample } from '../drive/records';
import { rules } from '../../src-main/games/faraway/rules';
import type { State } from '../../src-main/games/faraway/rules/state';
import { opened, type Scene } from './stage';

/** The first game in which the first seat, in round 5, is to choose, or has drawn several sanctuaries. */
function inTurn(sample: Sample & { players: number }, phase: 'explore' | 'collect') {
  for (let seed = 1; ; seed++)
    for (let turn = 0; turn < 2 * sample.players; turn++) {
      const game = sampleGame({ ...sample, seed, moves: 8 * sample.players + turn });
      const view = rules.view(game.present.state as State, 0);
      if (view.toMove === 0 && view.phase === phase && (phase === 'explore' || view.offer.length > 2)) return game;
    }
}

export const TABLE_SCENES: Record<string, Scene> = {};
for (const players of [2, 3, 7])
  for (const hands of ['open', 'closed'])
    for (const phase of ['explore', 'collect'] as const) {
      const variants = [...(hands === 'closed' ? [hands] : []), ...(players > 6 ? ['below'] : [])];
      const bots = [null, ...Array<string>(players - 1).fill('casual')];
      TABLE_SCENES[`table-${players}-${hands}-${phase}`] = opened(() =>
        inTurn({ players, bots, options: { variants } }, phase),
      );
    }
