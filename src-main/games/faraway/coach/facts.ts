// What can be said of the difference between two moves. `less` is a mean after the move played, and `more` after the better.
import type { Seat } from '@shared/game';
import type { CardId } from '@shared/games/faraway/cards';
import type { FarawayMove } from '@shared/games/faraway/types';
import { isHigher, type State } from '../rules/state';

export const IDEAS = ['climb', 'clues', 'needs', 'count', 'timing', 'pick', 'rival', 'tieBreak'] as const;
export type Idea = (typeof IDEAS)[number];

export interface Choice {
  before: State;
  seat: Seat;
  played: FarawayMove;
  best: FarawayMove;
}

export type Fact = { less: number; more: number } &
  /** The sanctuaries still to be found. */
  (
    | { is: 'finds' }
    /** The cards in a draw. */
    | { is: 'draws' }
    /** How often a card that the move plays or takes scores. `more` is unused. */
    | { is: 'unlikely'; card: CardId }
    /** How often a card that the player has anyway scores. */
    | { is: 'starved'; card: CardId }
    /** The share of all quests with needs that are met. */
    | { is: 'supply' }
    /** The fame of a card that the player has anyway. */
    | { is: 'counts'; card: CardId }
    /** The fame of the move's card, and that of the better move's. */
    | { is: 'poorer'; card: CardId; better: CardId }
    /** The fame of the whole row. */
    | { is: 'total' }
    /** The fame of the card that should have been played now. */
    | { is: 'late'; card: CardId }
    /** What the symbols of the card that was played add to other quests. */
    | { is: 'early'; card: CardId }
    /** How often the player gets a card of the centre. */
    | { is: 'missed'; card: CardId }
    /** The fame of the strongest rival, from 0 after the better move, and perhaps a card that a rival gets more often. */
    | { is: 'rival'; gift: { card: CardId; to: Seat } | null }
  );

/** What many continuations of both moves have shown. */
export interface Evidence {
  /** The mean lead that the better move gained in them. */
  gain: number;
  idea: Idea;
  /** Null if no figure differs by enough to be told. */
  fact: Fact | null;
}

export function cardsIn(move: FarawayMove): CardId[] {
  if (move.type === 'collect') return [move.sanctuary ?? [], move.region ?? []].flat();
  return move.type === 'keep' ? move.cards : [move.card];
}

/** The cards of one move that the other does not have. */
export const only = (move: FarawayMove, other: FarawayMove): CardId[] =>
  cardsIn(move).filter((card) => !cardsIn(other).includes(card));

/** Whether the card played finds no sanctuary, where the better one would. */
export function breaksClimb({ before, seat, played, best }: Choice): boolean {
  const previous = before.players[seat].regions.at(-1);
  if (played.type !== 'explore' || best.type !== 'explore' || previous === undefined) return false;
  return !isHigher(played.card, previous) && isHigher(best.card, previous);
}

/** A share is told as so many times in ten. */
export const inTen = (share: number): number => Math.round(10 * share);
