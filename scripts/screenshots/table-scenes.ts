// Faraway's table for few and many, with open and closed hands, while a person chooses and while they collect.
import { inTurn } from '../drive/faraway';
import { opened, type Scene } from './stage';

export const TABLE_SCENES: Record<string, Scene> = {};
for (const players of [2, 3, 7])
  for (const hands of ['open', 'closed'])
    for (const phase of ['explore', 'collect'] as const) {
      const variants = [...(hands === 'closed' ? [hands] : []), ...(players > 6 ? ['below'] : [])];
      const bots = [null, ...Array<string>(players - 1).fill('casual')];
      TABLE_SCENES[`table-${players}-${hands}-${phase}`] = opened(() =>
        inTurn({ players, bots, options: { variants } }, phase),
      );
    }
