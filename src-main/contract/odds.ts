/** No estimate may pass for a proof. */
const LEAST_DOUBT = 0.01;

export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export const withDoubt = (chance: number): number => Math.min(1 - LEAST_DOUBT, Math.max(LEAST_DOUBT, chance));
