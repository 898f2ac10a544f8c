import type { GamePlan } from '@shared/settings';
import { t } from '../i18n';

/** A seat while it is edited. The key follows it through reordering. */
export type SeatDraft = GamePlan['seats'][number] & { key: number };

let lastKey = 0;
export const draftOf = (seat: GamePlan['seats'][number]): SeatDraft => ({ ...seat, key: ++lastKey });

/** The first of "Player 1", "Player 2", … that no other seat has. */
export function freeName(bot: string | null, others: readonly { name: string }[]): string {
  for (let n = 1; ; n++) {
    const name = t(bot === null ? 'seat.unnamed' : 'seat.unnamedBot', { n });
    if (!others.some((other) => other.name === name)) return name;
  }
}

const isGivenName = ({ name, bot }: SeatDraft): boolean =>
  name === '' || name === t(bot === null ? 'seat.unnamed' : 'seat.unnamedBot', { n: /\d+$/.exec(name)?.[0] ?? '' });

/** A name that nobody has typed follows the change. */
export function changePlayer(seat: SeatDraft, bot: string | null, all: SeatDraft[]): void {
  if (isGivenName(seat))
    seat.name = freeName(
      bot,
      all.filter((other) => other !== seat),
    );
  seat.bot = bot;
}

/** Gives each seat a piece of its own, and keeps those that it can. */
export function withPieces(seats: SeatDraft[], pieces: readonly string[]): SeatDraft[] {
  const free = new Set(pieces);
  const kept = seats.map(({ piece }) => (piece !== undefined && free.delete(piece) ? piece : undefined));
  const rest = [...free];
  return seats.map((seat, i) => ({ ...seat, piece: kept[i] ?? rest.shift() }));
}
