// Files get copied, and one fixture can be played on two machines. Each game of a competition counts once all the same.

/** Which game a file holds. */
export interface Identity {
  /** The same for all files that claim one place in the results. */
  place: string;
  /** The same for all copies of one game. */
  matchId: string;
  /** Of the files for one place, the lowest counts. */
  precedence: number;
}

/** The result does not depend on the order of the files. `playedTwice` counts the places that had different games. */
export function onceEach<T extends Identity>(files: T[]): { counted: T[]; playedTwice: number } {
  const byPlace = new Map<string, T>();
  const contested = new Set<string>();
  for (const file of files) {
    const other = byPlace.get(file.place);
    if (other && other.matchId !== file.matchId) contested.add(file.place);
    const lead = other ? other.precedence - file.precedence || Number(file.matchId < other.matchId) : 1;
    if (lead > 0) byPlace.set(file.place, file);
  }
  return { counted: [...byPlace.values()], playedTwice: contested.size };
}
