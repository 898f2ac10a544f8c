// The results of a room's games, for whoever comes back or comes late. The relay knows no rule, so it is told them.
import type { Tally } from '@shared/network';
import { NO_GAMES, withGame } from '../tally';

/** A game's end may be told after the next deal, but not after so many. */
const MOST_OPEN = 4;
/** Deals can name anybody, and the tally must fit a frame. */
const MOST_NAMES = 50;
const LONGEST_NAME = 200;

export class RoomTally {
  deals = 0;
  private settled = NO_GAMES;
  private readonly open: { deal: number; names: string[]; winner?: string | null }[] = [];

  dealt(names: string[]): void {
    this.open.push({ deal: ++this.deals, names: names.filter(({ length }) => length <= LONGEST_NAME) });
    if (this.open.length > MOST_OPEN) this.settled = this.with(this.open.splice(0, 1));
  }

  /** The first word on a game counts. */
  note(deal: number, winner: string | null): void {
    const game = this.open.find((one) => one.deal === deal);
    if (game && game.winner === undefined) game.winner = winner;
  }

  total({ withLatest }: { withLatest: boolean }): Tally {
    return this.with(withLatest ? this.open : this.open.slice(0, -1));
  }

  private with(games: RoomTally['open']): Tally {
    const tally = games.reduce((sum, { names, winner }) => withGame(sum, names, winner), this.settled);
    return { ...tally, wins: tally.wins.slice(-MOST_NAMES) };
  }
}
