// Ratings on the Elo scale, by OpenSkill. Our bots' ratings never move, so they anchor all others.
import { rate } from 'openskill';
import { bradleyTerryFull } from 'openskill/models';
import { LEVELS, type Level } from '@shared/ladder';
import type { Skill } from '@shared/players';
import { bestOf } from '../base/lists';

/** With this noise in each player's game, 400 points are odds of ten to one. */
const BETA = 400 / Math.LN10 / Math.SQRT2;
/** How much a player may change from game to game. */
const DRIFT = 10;
/** About what the arena's games leave open. */
const LEVEL_SIGMA = 30;

/** The library's own weight lets a game lower the uncertainty by only a part of what it tells. */
const FULL_WEIGHT = () => 1;

export const NEWCOMER: Skill = { mu: 1000, sigma: 300 };

export const skillOfLevel = (rating: number): Skill => ({ mu: rating, sigma: LEVEL_SIGMA });

export const skillsAfter = (before: Skill[], places: number[]): Skill[] =>
  rate(
    before.map((skill) => [skill]),
    { rank: places, model: bradleyTerryFull, beta: BETA, tau: DRIFT, gamma: FULL_WEIGHT },
  ).map(([{ mu, sigma }]) => ({ mu, sigma }));

export const nearestLevel = ({ mu }: Skill, ladder: Record<Level, number>): Level =>
  bestOf(LEVELS, (level) => -Math.abs(ladder[level] - mu));
