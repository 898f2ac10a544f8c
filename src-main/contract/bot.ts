import type { LineMove, Rating } from '@shared/analysis';
import type { Turn } from '@shared/bot-protocol';
import type { GameTypes } from '@shared/game';
import type { Random } from '../base/random';

export interface Candidate<G extends GameTypes = GameTypes> {
  move: G['move'];
  winChance: number;
  exact: boolean;
  proven?: NonNullable<Rating['proven']>;
  /** Of a blind choice that is solved: how often the best mix makes this move. */
  share?: number;
  /** The rest only in an analysis. */
  isOpen?: boolean;
  lead?: number;
  forcedLead?: number;
  line?: LineMove<G>[];
}

/** How many moves a hint rates. */
export const HINTS = 5;

export interface Answer<G extends GameTypes = GameTypes> {
  move: G['move'];
  proven?: 'win' | 'none';
  /** Of a blind choice that is solved: the mover's chance if both play perfectly. */
  value?: number;
  /** Where two moves were to be compared: what the game's coach needs to say why one is better. */
  evidence?: unknown;
}

export interface Thinking<G extends GameTypes = GameTypes> {
  /** When the answer must have arrived, on the clock of `performance.now()`. */
  deadline: number;
  /** Aborted when the host wants the best move so far. */
  signal: AbortSignal;
  suggest(candidates: Candidate<G>[]): void;
}

/** One of our own bots, for one game. */
export interface Bot<G extends GameTypes = GameTypes> {
  think(turn: Turn<G>, thinking: Thinking<G>): Answer<G> | Promise<Answer<G>>;
}

export interface BotOptions {
  random: Random;
  threads: number;
}

export type BotMaker<G extends GameTypes = GameTypes> = (options: BotOptions) => Bot<G> | Promise<Bot<G>>;

/** When a search must end, so that its answer is in time on a busy machine too. */
export function answerBy(deadline: number): number {
  const budget = deadline - performance.now();
  return deadline - Math.min(150, 8 + budget * 0.04);
}
