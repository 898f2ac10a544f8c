// What we say when we stop playing a game. It is the text of BGW-Net's goodbye, so it passes through any relay, and
// lets everybody who follows the game give the same account of its end.

export const FAREWELL = {
  /** The player has chosen to go, and claims nothing. */
  leaves: 'Spieltisch has left',
  /** Our program has called another's move illegal. Those who let that move pass must not take this for a choice. */
  objects: 'Spieltisch cannot follow the last move',
  /** Our relay says this for a player whose seat it has kept in vain. */
  neverReturned: 'Spieltisch has not come back',
};

/** `at` is the index of the move that did not come. */
export const gaveUpAt = (at: number): string => `Spieltisch has given up waiting for move ${at + 1}`;

/** The index that `gaveUpAt` was given, or null for any other text. */
export function awaitedIn(farewell: string): number | null {
  const number = /^Spieltisch has given up waiting for move ([1-9]\d{0,5})$/.exec(farewell)?.[1];
  return number === undefined ? null : Number(number) - 1;
}
