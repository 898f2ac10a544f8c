// What the records say about the people who play here.
import { Type, type Static } from '@sinclair/typebox';
import type { GameId } from './game';
import type { Habits } from './habits';
import type { Level } from './ladder';
import { Nullable, OneOf } from './schema';

/** What a match notes while it is played. `secret` is one that was shown on request, `stranger` a bot of unknown strength. */
export const HELPS = ['undo', 'hint', 'secret', 'deal', 'stranger'] as const;
export type Help = (typeof HELPS)[number];

/** `twice` is one player on two seats, and `cards` a game with real cards. */
export const UNRATED = [...HELPS, 'uneven', 'stopped', 'twice', 'network', 'cards'] as const;
export type Unrated = (typeof UNRATED)[number];

/** What ends a game early, with a loser. */
export const CUTS = ['time', 'resignation'] as const;
export type Cut = (typeof CUTS)[number];

export const OUTCOMES = ['won', 'lost', 'stopped'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** On the Elo scale. The true one is within two `sigma` of `mu`, 19 times in 20. */
export interface Skill {
  mu: number;
  sigma: number;
}

export interface PlayerLine {
  name: string;
  games: number;
  lastGame: GameId | null;
  /** For each game with a rated result. `level` is the bot that is nearest in strength. */
  skills: Partial<Record<GameId, Skill & { level: Level }>>;
}

/** `name` is null for a player who was removed. */
export type Opponent = { bot: string } | { bot: null; name: string | null };

export interface HistoryLine {
  id: string;
  playedAt: number;
  opponents: Opponent[];
  variants: string[];
  outcome: Outcome;
  cutBy: Cut | null;
  /** From 1. */
  place: number | null;
  score: number | null;
  /** The mean price of the player's moves, once the game is reviewed. */
  price: number | null;
  accuracy: number | null;
  unrated: Unrated[];
  /** After this game, if it is rated. */
  skill: Skill | null;
}

export const HistoryFilter = Type.Object({
  /** A `key` among the profile's opponents. */
  opponent: Nullable(Type.String()),
  outcome: OneOf([...OUTCOMES, null]),
  isRated: Nullable(Type.Boolean()),
});
export type HistoryFilter = Static<typeof HistoryFilter>;

/** The mean of some games in a row. */
export interface Point {
  at: number;
  value: number;
  doubt: number;
}

/** One player in one game. All but `opponents` and `habits` is of the games that pass the filter. */
export interface Profile {
  games: number;
  wins: number;
  scores: { best: number; mean: number } | null;
  /** The most often met first. `ahead` counts the games that the player ended ahead of this one. */
  opponents: (Opponent & { key: string; games: number; ahead: number })[];
  skills: Point[];
  prices: Point[];
  habits: Habits;
  /** The newest first. */
  history: HistoryLine[];
}

export interface PuzzleCount {
  solved: number;
  /** Those that are still to be solved. */
  failed: number;
}

/** One player's puzzles in one game. */
export interface Practice {
  themes: Record<string, PuzzleCount>;
  /** Of their own mistakes, those not yet tried. */
  mistakes: number;
}
