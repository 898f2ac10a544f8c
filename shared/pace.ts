/** The least time that a bot's move takes at each speed, so that people can follow it. */
export const PACE_MS = { slow: 2500, normal: 1000, fast: 350, instant: 0 } as const;
export type Speed = keyof typeof PACE_MS;
export const SPEEDS = Object.keys(PACE_MS) as Speed[];

/** A bot's time for one turn. The tournament's limit is 10 s; the rest is a margin for starting and sending. */
export const MAX_THINK_MS = 9000;
