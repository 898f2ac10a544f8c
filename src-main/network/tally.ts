import type { Tally } from '@shared/network';

export const NO_GAMES: Tally = { games: 0, wins: [], unseen: 0 };

/** `winner` is null for a game that the rules did not end, and undefined for one whose end we do not know. */
export function withGame({ games, wins, unseen }: Tally, names: string[], winner: string | null | undefined): Tally {
  const counts = new Map(wins);
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + Number(name === winner));
  return { games: games + 1, wins: [...counts], unseen: unseen + Number(winner === undefined) };
}

/** Everybody moves up one seat. Who is new in the room sits last. */
export const nextOrder = ([first, ...others]: string[], present: string[]): string[] =>
  [...new Set([...others, first, ...present])].filter((name) => present.includes(name));
