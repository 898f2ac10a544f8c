import { expect, it } from 'vitest';
import { GAMES } from '../../src-main/games/lookup';
import { GAME_UIS } from '../../src-renderer/games/lookup';

it.each(GAMES)('the set-up of $rules.id offers every variant of its rules, and no other', ({ rules }) => {
  const { variants, presets } = GAME_UIS[rules.id];
  expect(variants.map(({ name }) => name).toSorted()).toEqual(rules.variants.toSorted());
  expect(rules.variants).toEqual(expect.arrayContaining(presets.flatMap((preset) => preset.variants)));
});
