import { Type } from '@sinclair/typebox';
import { FarawayCard, REGION_COUNT, SANCTUARY_COUNT } from '@shared/games/faraway/cards';
import { Refusal, within } from '../../../base/refusal';
import { validate } from '../../../base/validate';

const COUNT = REGION_COUNT + SANCTUARY_COUNT;
const CardFile = Type.Array(FarawayCard, { minItems: COUNT, maxItems: COUNT });
const FILE = 'data/faraway/cards.json';

/** Ids travel over the network and serve as indexes, so each card must also stand in its place. */
export function checkCards(data: unknown): void {
  within(FILE, () => {
    const stray = validate(CardFile, data).findIndex(({ id, sanctuary, time }, index) => {
      const isRegion = index < REGION_COUNT;
      return id !== index || sanctuary === isRegion || time.duration !== (isRegion ? index + 1 : 0);
    });
    if (stray < 0) return;
    throw new Refusal('faraway.refusal.strayEntry', { index: stray });
  });
}
