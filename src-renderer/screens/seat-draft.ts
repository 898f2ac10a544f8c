import { isSameName } from '@shared/names';
import type { GamePlan } from '@shared/settings';
import { t } from '../i18n';

/** A seat while it is edited. The key follows it through reordering. */
export type SeatDraft = GamePlan['seats'][number] & { key: number; formerName?: string };

let lastKey = 0;
export const draftOf = (seat: GamePlan['seats'][number]): SeatDraft => ({ ...seat, key: ++lastKey });

/** The first of "Player 1", "Player 2", … that no other seat has. */
export function freeName(bot: string | null, others: readonly { name: string }[]): string {
  for (let n = 1; ; n++) {
    const name = t(bot === null ? 'seat.unnamed' : 'seat.unnamedBot', { n });
    if (!others.some((other) => isSameName(other.name, name))) return name;
  }
}

const isGivenName = ({ name, bot }: SeatDraft): boolean =>
  name === '' || name === t(bot === null ? 'seat.unnamed' : 'seat.unnamedBot', { n: /\d+$/.exec(name)?.[0] ?? '' });

/** A person's name never goes to a bot, or a bot's to a person. A typed one comes back if the change is taken back. */
export function changePlayer(seat: SeatDraft, bot: string | null, all: SeatDraft[]): void {
  if ((seat.bot === null) !== (bot === null)) {
    const others = all.filter((other) => other !== seat);
    const { formerName } = seat;
    const isFree = formerName && !others.some(({ name }) => isSameName(name, formerName));
    seat.formerName = isGivenName(seat) ? undefined : seat.name;
    seat.name = isFree ? formerName : freeName(bot, others);
  }
  seat.bot = bot;
}

/** Gives each seat a piece of its own, and keeps those that it can. */
export function withPieces(seats: SeatDraft[], pieces: readonly string[]): SeatDraft[] {
  const free = new Set(pieces);
  const kept = seats.map(({ piece }) => (piece !== undefined && free.delete(piece) ? piece : undefined));
  const rest = [...free];
  return seats.map((seat, i) => ({ ...seat, piece: kept[i] ?? rest.shift() }));
}
