import { freshClock } from '../../src-main/match/clock';
import { sevenSanctuaries } from '../drive/faraway';
import { labyrinthRace } from '../drive/labyrinth';
import { sampleGame, type Sample } from '../drive/records';
import { scoreTableau } from '../../src-main/games/faraway/rules/scoring';
import type { State } from '../../src-main/games/faraway/rules/state';
import { both, click, home, menu, opened, seen, table, type Scene } from './stage';

const EXPANDED = { variants: ['below', 'stars'] };
const CLOSED = { variants: ['closed', 'below', 'stars'] };
const CHILDREN = { variants: ['boxed', 'anyOrder', 'noWayHome', 'openTargets'] };

/** The first game in which the first seat's sixth region takes a sacrifice. */
function withSacrifice(sample: Sample) {
  for (let seed = 1; ; seed++) {
    const game = sampleGame({ ...sample, seed, moves: 200 });
    if (scoreTableau((game.present.state as State).players[0]).regions[5].sacrifice?.given.length) return game;
  }
}

const sacrifice = opened(() => withSacrifice({ options: EXPANDED }));

const undone = both(table({ players: 3, moves: 27, options: CLOSED }), menu('undo'));
const log: Scene = ({ page }) => page.keyboard.press('l');

const leftBySpectator = () =>
  Object.assign(sampleGame({ moves: 13, options: CLOSED }), { origin: 'network', localSeats: [] });

function withBotAndClock() {
  const game = sampleGame({ players: 3, moves: 27, bots: ['casual'], options: CLOSED });
  game.clock = freshClock({ per: 'game', ms: 600_000 }, 3);
  game.disclose(1);
  return game;
}

function finishedInVariation() {
  const game = sampleGame({ moves: 13, options: CLOSED });
  game.present.seek(8);
  while (!game.isOver) game.play(game.rules.legal(game.present.state)[0]);
  return game;
}

export const VARIANT_SCENES: Record<string, Scene> = {
  'variants-setup': both(both(home, click('[data-game=faraway]')), click('.count input[value="7"]')),
  'variants-setup-labyrinth': both(
    both(both(home, click('[data-game=labyrinth]')), click('input[value=children]')),
    click('input[value=handicap]'),
  ),
  'variants-seven': opened(() => sevenSanctuaries({ players: 7, options: EXPANDED })),
  'variants-seven-centre': table({ players: 7, moves: 49, options: EXPANDED }),
  'variants-covered': table({ players: 3, moves: 27, options: CLOSED }),
  'secrets-uncovered': table({ players: 3, moves: 27, options: CLOSED }, 'c'),
  'secrets-question': both(undone, click('[data-test=uncover]')),
  'secrets-shown': both(both(undone, click('[data-test=uncover]')), both(click('.answers .button:last-child'), log)),
  'secrets-full-bar': both(both(opened(withBotAndClock), menu('undo')), ({ page }) => page.keyboard.press('p')),
  'secrets-left': opened(leftBySpectator),
  'secrets-await-main': both(opened(finishedInVariation, 'a'), seen('[data-test=lapse]')),
  'variants-closed': table({ moves: 16, seed: 2, bots: [null, 'casual'], options: CLOSED }),
  'variants-pad': both(sacrifice, click('[data-cell="0-3"]')),
  'variants-way-back': both(both(sacrifice, click('[data-test=way-back]')), async ({ page }) => {
    for (let i = 0; i < 5; i++) await page.keyboard.press('n');
    await page.waitForTimeout(1200);
  }),
  'variants-children': opened(() => labyrinthRace({ players: 3, moves: 4, options: CHILDREN })),
  'variants-helped': opened(() =>
    Object.assign(labyrinthRace({ players: 4, options: CHILDREN }), { allowsAids: false, helped: 0 }),
  ),
  'variants-more': both(table({ moves: 12, bots: [null, 'casual'] }), click('[data-test=more]')),
  'variants-below': both(both(home, menu('faraway.gallery')), click('[data-filter="box below"]')),
  'variants-stars': both(both(home, menu('faraway.gallery')), click('[data-filter="box stars"]')),
};
