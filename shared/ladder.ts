/** Our bots as opponents for people, from the weakest. Every game has them all. */
export const LEVELS = ['beginner', 'novice', 'casual', 'regular', 'expert', 'master'] as const;
export type Level = (typeof LEVELS)[number];

export const isLevel = (bot: string | null): bot is Level => LEVELS.some((level) => level === bot);

/** The one of ours that uses its time. */
export const TIMED_LEVEL: Level = 'master';
