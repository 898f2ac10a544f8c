import type { Tally } from '@shared/network';
import type { Match } from '../../match/match';

/** Only the rules give a win. */
export function withGame({ games, wins }: Tally, { rules, seats, present }: Match): Tally {
  const winner = rules.result(present.state)?.winner;
  const counts = new Map(wins);
  seats.forEach(({ name }, seat) => counts.set(name, (counts.get(name) ?? 0) + Number(seat === winner)));
  return { games: games + 1, wins: [...counts] };
}

/** Everybody moves up one seat. Who is new in the room sits last. */
export const nextOrder = ([first, ...others]: string[], present: string[]): string[] =>
  [...new Set([...others, first, ...present])].filter((name) => present.includes(name));
