import type { Match } from '../../src-main/match/match';
import { labyrinthRace } from '../drive/labyrinth';
import { plantedGame, STYLES } from '../drive/planted';
import { sampleGame, type Sample } from '../drive/records';
import { both, click, home, opened, table, type Scene } from './stage';

const REVIEW_MS = 180_000;
const AGAINST_BOT = [null, 'casual'];

const hinted: Scene = async ({ page }) => {
  await page.locator('[data-test=hint][aria-disabled=false]').click();
  await page.locator('.hint li').first().waitFor();
  await page.locator('.hint [role=timer]').waitFor({ state: 'detached', timeout: 20_000 });
};

const reviewed: Scene = async ({ page }) => {
  // A deal that was reviewed before has its review at once.
  const [start, mistake] = [page.locator('[data-test=review] .primary'), page.locator('li .costly').first()];
  await start.or(mistake).first().waitFor();
  if (await start.isVisible()) await start.click();
  await mistake.waitFor();
  await page.locator('[data-test=review][aria-busy=false]').waitFor({ timeout: REVIEW_MS });
  await page.locator('li .costly').first().click();
};

const atMistake = (sample: Sample) => both(table(sample, 'a'), reviewed);

const CLOSED = { variants: ['closed'] };
const careless = (players: number) =>
  opened(
    () =>
      plantedGame({ seed: 3, players, options: CLOSED, bots: [null, 'casual', 'casual', 'casual'] }, STYLES.careless),
    'a',
  );

export const shownToEnd: Scene = async (stage) => {
  await both(click('[data-test=show-me]'), click('[data-test=to-end]'))(stage);
  await stage.page.locator('[data-test=winner]').waitFor();
};

const askedForCode = both(table({ game: 'labyrinth', players: 3 }, 'a'), click('.deal button:last-child'));

function withVariations(game: Match): Match {
  const { present } = game;
  for (const cursor of [21, 14]) {
    present.seek(cursor);
    const played = JSON.stringify(present.steps[cursor].move);
    game.play(present.rules.legal(present.state).filter((move) => JSON.stringify(move) !== played)[0]);
  }
  present.seek(Infinity, present.tree.lines[0]);
  return game;
}

function leftByPeer(game: Match): Match {
  game.origin = 'network';
  game.stop({ reason: 'disconnect', seat: 1 });
  return game;
}

export const STUDY_SCENES: Record<string, Scene> = {
  'study-closed': atMistake({ players: 3, moves: 48, options: { variants: ['closed'] } }),
  'study-hint': both(table({ seed: 8, moves: 14, bots: AGAINST_BOT }), hinted),
  'study-hint-mix': both(table({ seed: 11, moves: 24, bots: ['casual', null] }), hinted),
  'study-hint-6': both(table({ players: 6, moves: 80, seed: 2 }), hinted),
  'study-hint-held': table({ players: 3, moves: 24 }, 'i'),
  'study-hint-holding': both(table({ players: 3, moves: 24 }), async ({ page }) => {
    await page.locator('[data-test=hint][aria-disabled=false]').hover();
    await page.mouse.down();
    await page.locator('.hint li').nth(1).hover();
  }),
  'study-hint-labyrinth': both(table({ game: 'labyrinth', moves: 2, seed: 3, bots: AGAINST_BOT }), hinted),
  'study-quests': both(table({ seed: 8, moves: 24 }), ({ page }) =>
    page.locator('.moving .hand .card').first().hover(),
  ),
  'study-timeline': table({ players: 6, moves: 60, seed: 2 }, 'a', 'ArrowLeft', 'ArrowLeft'),
  'study-network': opened(() => leftByPeer(sampleGame({ moves: 9 })), 'a'),
  'study-review': both(
    opened(() => withVariations(sampleGame({ seed: 8, moves: 99 })), 'a'),
    reviewed,
  ),
  'study-review-labyrinth': both(
    opened(() => labyrinthRace({ players: 3, moves: 600 }), 'a'),
    reviewed,
  ),
  'study-lessons': both(careless(2), reviewed),
  'study-lesson': both(both(careless(4), reviewed), click('[data-test=lessons] button')),
  'study-hint-ideas': both(
    table({ seed: 5, moves: 12, players: 3, bots: [null, 'casual', 'casual'], options: CLOSED }),
    hinted,
  ),
  'study-try': both(atMistake({ seed: 8, moves: 99 }), async (stage) => {
    await click('.current [data-test=try-again]')(stage);
    await stage.page.locator('[data-stage=trying]').waitFor();
    for (const key of ['1', 's', 'Enter']) await stage.page.keyboard.press(key);
    await stage.page.locator('[data-verdict]').waitFor();
  }),
  'study-show': both(atMistake({ seed: 8, moves: 99 }), shownToEnd),
  'study-show-5': both(atMistake({ seed: 2, players: 5, moves: 99 }), shownToEnd),
  'study-secret': askedForCode,
  'study-code': both(askedForCode, async (stage) => {
    await click('dialog .button:last-child')(stage);
    await both(home, click('[data-test=new-game]'))(stage);
    await stage.page
      .locator('[data-test=deal-code]')
      .fill(await stage.app.evaluate(({ clipboard }) => clipboard.readText()));
  }),
};
