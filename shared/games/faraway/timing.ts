/** The cards turn, and then the order forms. */
export const TURN_OVER_MS = 500;
export const REVEAL_MS = 1100;
