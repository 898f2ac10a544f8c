/** Our bots as opponents for people, from the weakest. Every game has them all. */
export const LEVELS = ['beginner', 'novice', 'casual', 'regular', 'expert', 'master'] as const;
export type Level = (typeof LEVELS)[number];

export const isLevel = (bot: string | null): bot is Level => LEVELS.some((level) => level === bot);

/** The one of ours that uses its time. */
export const TIMED_LEVEL: Level = 'master';

/** Ours too, but with no strength that could be rated. */
const OFF_THE_LADDER = ['random', 'gentle'] as const;
export type OurBot = Level | (typeof OFF_THE_LADDER)[number];

export const isOurBot = (bot: string | null): bot is OurBot =>
  isLevel(bot) || OFF_THE_LADDER.some((name) => name === bot);
