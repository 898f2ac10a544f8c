// What a player's reviewed games have in common, and the words for an idea.
import type { Message, MessageKey } from './message';

/** With fewer reviewed games, the order of the ideas is mostly chance. */
export const FEWEST_FOR_HABITS = 5;

export interface Habit {
  idea: string;
  /** In a game, on average, in the game's own measure. */
  cost: number;
  /** Those in which it showed. */
  games: number;
  /** Of the cost. Null with too few games. */
  trend: 'falling' | 'steady' | 'rising' | null;
  worst: { id: string; index: number; price: number };
}

export interface Habits {
  games: number;
  isEnough: boolean;
  accuracy: number | null;
  /** The costliest first. */
  habits: Habit[];
}

/** `gain` says in a few words what the better move does, and `loss` what the worse one does. */
type IdeaPart = 'name' | 'lesson' | 'advice' | 'gain' | 'loss';

/** A lesson's cost is an estimate, so only a small one keeps its tenths. */
export const roundedCost = (cost: number): number => (cost < 3 ? cost : Math.round(cost));

export const ideaWords = (game: string, idea: string, part: IdeaPart, values?: Message['values']): Message => ({
  key: `${game}.ideas.${idea}.${part}` as MessageKey,
  values,
});
