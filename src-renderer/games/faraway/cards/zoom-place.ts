// Where the large picture of a card hides least.
const MARGIN = 8;
const STEP = 24;
/** What a hidden pixel costs. One pixel of distance from the card costs 1. */
const COSTS: [selector: string, cost: number][] = [
  ['.pickable, [data-effect], .marks b, .turn > *, .hand .card, h1', 50],
  ['.card, .who', 0.02],
];

type Box = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;

const overlap = (a: Box, b: Box) =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

export function freePlace(anchor: HTMLElement, { width, height }: DOMRect): Box {
  const card = anchor.getBoundingClientRect();
  const scope = anchor.closest('dialog') ?? document;
  const things = COSTS.flatMap(([selector, cost]) =>
    [...scope.querySelectorAll(selector)].map((thing) => ({
      box: thing.getBoundingClientRect().toJSON() as Box,
      cost,
    })),
  );
  things.push({ box: card, cost: 1000 });

  let best = { place: new DOMRect(MARGIN, MARGIN) as Box, cost: Infinity };
  for (let top = innerHeight - height - MARGIN; top >= MARGIN; top -= STEP / 2) {
    const level = things.filter(({ box }) => box.bottom > top && box.top < top + height);
    for (let left = innerWidth - width - MARGIN; left >= MARGIN; left -= STEP) {
      const place = { left, top, right: left + width, bottom: top + height };
      const distance = Math.hypot(left + (width - card.width) / 2 - card.x, top + (height - card.height) / 2 - card.y);
      const cost = level.reduce((sum, thing) => sum + thing.cost * overlap(place, thing.box), distance);
      if (cost < best.cost) best = { place, cost };
    }
  }
  return best.place;
}
