// Faraway positions that random moves would hardly reach.
import { CARDS, heightOf, type CardId } from '@shared/games/faraway/cards';
import type { FarawayMove } from '@shared/games/faraway/types';
import { bestOf } from '../../src-main/base/lists';
import { rules as faraway } from '../../src-main/games/faraway/rules';
import { mover, type State } from '../../src-main/games/faraway/rules/state';
import type { Match } from '../../src-main/match/match';
import { sampleGame, type Sample } from './records';

const clues = (card: CardId | null) => Number(card !== null && CARDS[card].clue);

function greed(state: State, move: FarawayMove): number {
  const last = mover(state).regions.map(heightOf).at(-1) ?? -1;
  const climb = (card: CardId | null) => (card === null || heightOf(card) < last ? -100 : last - heightOf(card));
  if (move.type === 'keep') return 0;
  if (move.type === 'explore') return climb(move.card) + 6 * clues(move.card);
  return climb(move.region) + 20 * (clues(move.region) + clues(move.sanctuary));
}

/** Everybody climbs in small steps and gathers clues, for the most sanctuaries and the largest draws. */
export function farawayClimb(sample: Sample, stops: (state: State) => boolean): Match {
  const game = sampleGame(sample);
  const { present } = game;
  while (present.toMove !== null && !stops(present.state as State)) {
    const state = present.state as State;
    game.play(bestOf(faraway.legal(state), (move) => greed(state, move)));
  }
  return game;
}

/** The last turn of the first such game in which somebody holds seven sanctuaries by then. */
export function sevenSanctuaries(sample: Sample): Match {
  const isLast = ({ round, phase, done, players }: State) =>
    round === 8 && phase === 'collect' && done === players.length - 1;
  for (let seed = 1; ; seed++) {
    const game = farawayClimb({ ...sample, seed }, isLast);
    if ((game.present.state as State).players.some(({ sanctuaries }) => sanctuaries.length === 7)) return game;
  }
}

/** The first such game in which somebody draws at least so many. */
export function largeDraw(sample: Sample, count: number): Match {
  for (let seed = 1; ; seed++) {
    const game = farawayClimb({ ...sample, seed }, (state) => faraway.view(state, null).offer.length >= count);
    if (game.present.toMove !== null) return game;
  }
}

/** The first game of random moves in which the first seat, in round 5, is to choose, or has drawn several sanctuaries. */
export function inTurn(sample: Sample & { players: number }, phase: 'explore' | 'collect'): Match {
  for (let seed = 1; ; seed++)
    for (let turn = 0; turn < 2 * sample.players; turn++) {
      const game = sampleGame({ ...sample, seed, moves: 8 * sample.players + turn });
      const view = faraway.view(game.present.state as State, 0);
      if (view.toMove === 0 && view.phase === phase && (phase === 'explore' || view.offer.length > 2)) return game;
    }
}
