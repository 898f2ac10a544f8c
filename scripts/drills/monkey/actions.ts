// One random click, hover or key.
import type { Page } from 'playwright';
import { LANGUAGES } from '@shared/language';
import type { Random } from '../../../src-main/base/random';
import type { Tally } from '../support/drill';
import { aimAt, OUT_OF_BOUNDS } from './page';

const CONTROL = 'button, label, input, select, [data-rove], [role=slider]';
const WAY_ON = 'dialog .head > button:last-child, .setup [type=submit], [data-test=stored-game]';
const ENABLED = ':not([aria-disabled=true])';

/** Where to aim, and how often. Evenly over all controls, hardly a turn would be finished. */
const AREAS: [weight: number, selectors: string[]][] = [
  [
    8,
    [
      `[data-test=confirm]${ENABLED}`,
      `button.card:not(.picked), [data-place]${ENABLED}`,
      '.toggle.primary, [data-test=uncover]',
      WAY_ON,
    ],
  ],
  [4, [`button.card, [data-cell]${ENABLED}, [data-place], [data-test=spare]`]],
  [2, ['.hint button, [data-test=hint]']],
  [3, ['.strip button, [role=slider], .review button, [data-test=lines] button', '[data-test=study]']],
  [2, ['.guide button:not([data-test=leave])', '[data-test=lines] button, .review button']],
  [2, ['.more:popover-open button', 'header button:not(:first-child)']],
  [3, [CONTROL]],
  [1, ['body']],
];

const KEYS = [
  ...'11223345saaiirrhfpnntwqeelm',
  ...['Enter', 'Enter', 'Enter', 'Space', 'Escape', 'Escape', 'Tab', 'Tab', 'Shift+Tab', 'Shift+R'],
  ...['ArrowLeft', 'ArrowLeft', 'ArrowRight', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End'],
];

/** What the monkey must reach. */
export const PLACES = {
  Faraway: '.supply',
  Labyrinth: '.maze',
  scoring: '.journey',
  ...Object.fromEntries(LANGUAGES.map((language) => [language, `html[lang=${language}]`])),
  timeline: '[role=slider]',
  variations: '[data-test=lines] li',
  hint: '.hint li',
  review: '.review progress, .review li',
  lesson: '[data-test=lesson]',
  puzzle: '.guide:not([data-test=lesson])',
  daily: '[data-test=daily]',
  clock: '[data-test=clock]',
  players: '[data-test=profile]',
  exercise: '[data-test=exercise]',
  'closed hands': '[data-test=uncover]',
  dialog: 'dialog[open]',
  'set-up': '.setup',
  start: '.start',
};

/** Gives a line for the trail. */
export async function act(page: Page, random: Random, tally: Tally): Promise<string> {
  // Every action draws the same numbers, so a race cannot shift those of the next.
  const [, selectors] = AREAS[random.weighted(AREAS.map(([weight]) => weight))];
  const [choice, across, down, kind] = [random.fraction(), random.fraction(), random.fraction(), random.below(100)];
  const key = random.pick(KEYS);
  const { box, name, isMoving, seen } = await page.evaluate(aimAt, {
    outOfBounds: OUT_OF_BOUNDS,
    selectors: [...selectors, CONTROL],
    choice,
    places: PLACES,
  });
  for (const place of seen) tally.add(place);
  tally.add('during motion', Number(isMoving));
  const [x, y] = [box.x + box.width * (0.1 + 0.8 * across), box.y + box.height * (0.1 + 0.8 * down)];
  const { mouse, keyboard } = page;

  if (kind < 45) return mouse.click(x, y).then(() => `click ${name}`);
  if (kind < 53) return mouse.dblclick(x, y).then(() => `double click ${name}`);
  if (kind < 63) return mouse.move(x, y).then(() => `hover ${name}`);
  if (kind < 65) return mouse.wheel(0, (choice - 0.5) * 400).then(() => 'wheel');
  if (kind < 68) {
    await mouse.down();
    await mouse.move(x, y, { steps: 3 });
    return mouse.up().then(() => `drag to ${name}`);
  }
  if (kind < 70) return keyboard.press(key, { delay: 300 }).then(() => `hold ${key}`);
  // Faster than main can answer.
  if (kind < 76) return Promise.all([mouse.click(x, y), keyboard.press(key)]).then(() => `click ${name} with ${key}`);
  return keyboard.press(key).then(() => `key ${key}`);
}
