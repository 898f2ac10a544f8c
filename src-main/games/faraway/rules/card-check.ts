import { Type } from '@sinclair/typebox';
import { BOXES, FarawayCard } from '@shared/games/faraway/cards';
import { Refusal, within } from '../../../base/refusal';
import { validate } from '../../../base/validate';

const IS_SANCTUARY = BOXES.flatMap(({ regions, sanctuaries }) => [
  ...Array<boolean>(regions).fill(false),
  ...Array<boolean>(sanctuaries).fill(true),
]);
const Cards = Type.Array(FarawayCard, { minItems: IS_SANCTUARY.length, maxItems: IS_SANCTUARY.length });

/** Ids travel over the network and serve as indexes, so each card must stand in its place. No two regions rank alike. */
export function checkCards(data: unknown): void {
  within('data/faraway', () => {
    const heights = new Set<string>();
    const stray = validate(Cards, data).findIndex(({ id, sanctuary, time, meteor }, index) => {
      const height = `${time.duration} ${meteor}`;
      const isMisnumbered = sanctuary ? time.duration !== 0 : heights.has(height);
      if (!sanctuary) heights.add(height);
      return id !== index || sanctuary !== IS_SANCTUARY[index] || isMisnumbered;
    });
    if (stray < 0) return;
    throw new Refusal('faraway.refusal.strayEntry', { index: stray });
  });
}
