// How the table's room is shared out, in rem. The supply lies across the middle, and the players above and below it.
import type { Seat } from '@shared/game';
import type { Size } from '../../../composables/rem-size';

export const GAP = 0.3;
/** How much higher the large area is than the others. */
const LARGE = 1.36;
const LARGEST_CARD = 8;
const SUPPLY = { least: 11, forTwo: 0.4, most: 21, closed: 13 };

export interface AreaSize {
  /** A `tall` area has its name and sanctuaries on a line of their own. */
  shape: 'line' | 'tall';
  height: number;
  card: number;
}

function areaOf(width: number, height: number): AreaSize {
  // Eleven regions, and beside or below them the name and four sanctuaries.
  const line = Math.min(height - 0.55, (width - 16) / 13.7);
  const tall = Math.min((height - 1.7) / 1.62, (width - 6.5) / 11, LARGEST_CARD);
  return tall > 1.08 * line ? { shape: 'tall', height, card: tall } : { shape: 'line', height, card: line };
}

/** With closed decks, the supply needs only one line of cards. */
export function arrange({ width, height }: Size, seats: number, large: Seat | null, isClosed: boolean) {
  const most = isClosed ? SUPPLY.closed : SUPPLY.most;
  const share = seats === 2 ? SUPPLY.forTwo : 0.385 - 0.022 * seats;
  const areasBeside = (supply: number) => {
    const unit = (height - supply - seats * GAP) / (seats + (large === null ? 0 : LARGE - 1));
    return Array.from({ length: seats }, (_, seat) => areaOf(width, seat === large ? LARGE * unit : unit));
  };
  let supply = Math.min(most, Math.max(SUPPLY.least, height * share));
  // The supply gets the room that would make nobody's cards larger.
  const cards = areasBeside(supply).map(({ card }) => card);
  while (
    supply < most &&
    areasBeside(supply + 0.5).every(({ card, height }, i) => card >= cards[i] && height > card + 1.2)
  )
    supply += 0.5;
  return { supply, areas: areasBeside(supply) };
}

/** Who sits above the supply, and who below. A lone person is nearest, with the others in their order round the table. */
export function seating(seats: number, people: readonly Seat[]): [Seat[], Seat[]] {
  const isAlone = people.length === 1;
  const all = Array.from({ length: seats }, (_, i) => (isAlone ? (people[0] + 1 + i) % seats : i));
  const above = isAlone ? seats - 1 : Math.floor(seats / 2);
  return [all.slice(0, above), all.slice(above)];
}

/** In pixels, so that a larger window shows more. Below these sizes, fewer cards are shown instead. The second holds if not even one centre would fit. */
const LEAST_COMING = [61, 48];
export const CARD_GAP = 0.2;
/** A coming centre's number, and the room before it. */
export const ROUND_LABEL = 1.7;

/** As many of the coming centres as can still be read, as large as they fit. */
export function fitComing({ width, height, pixels }: Size, centres: number, cards: number, largest: number) {
  const countAt = (card: number) =>
    Math.floor((height + GAP) / (card + GAP) + 1e-6) * Math.floor(width / (ROUND_LABEL + cards * (card + CARD_GAP)));
  const least =
    LEAST_COMING.map((size) => Math.min(size / pixels, largest)).find((size) => countAt(size) > 0) ?? largest;
  const count = Math.min(centres, countAt(least));
  let card = largest;
  while (card > least && countAt(card) < count) card = Math.max(least, card - 0.05);
  return { card, count };
}
