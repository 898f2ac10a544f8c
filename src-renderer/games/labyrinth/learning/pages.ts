// What the lesson says. It speaks only of the position as it is, so it holds wherever the learner goes.
import { faceOf, type Place } from '@shared/games/labyrinth/tiles';
import type { Labyrinth, LabyrinthMove } from '@shared/games/labyrinth/types';
import { LEARNER } from '@shared/learning';
import type { KeyUnder } from '@shared/message';
import { t } from '../../../i18n';
import type { LessonPages, Page } from '../../../learning/page';
import { homeUrl, movableUrl, pawnUrl, treasureUrl } from '../art';
import { arrowUrl, stepUrl } from '../art/steps';
import { placeName, sidesOf } from '../sentences';

const page = (key: KeyUnder<'labyrinth.learning'>, pictures: string[], ...points: string[]): Page => ({
  text: t(`labyrinth.learning.${key}`),
  points,
  pictures,
});

/** One after the other, like a comic strip. */
const strip = (...frames: string[][]) => frames.flatMap((frame, i) => (i > 0 ? [stepUrl('then'), ...frame] : frame));

const SPARE = '[data-test=spare]';
const TARGET = ['[data-test=target]', '.cells .target'];
const arrow = ({ side, index }: Place) => `[data-place="${side} ${index}"]`;

/** The ring goes on as the move is made: the spare, the arrow, the cell, the button. */
function stepsOf(move: LabyrinthMove): string[] {
  const [turned, pushed] = [`${SPARE}[data-open=${move.open}]`, `${arrow(move)}[aria-pressed=true]`];
  const cell = `[data-cell="${move.to}"]`;
  return [
    `${SPARE}:not(${turned})`,
    `.labyrinth:has(${turned}) ${arrow(move)}:not(${pushed})`,
    `.labyrinth:has(${turned}):has(${pushed}) ${cell}[aria-pressed=false]`,
    `.labyrinth:has(${turned}):has(${pushed}):has(${cell}[aria-pressed=true]) [data-test=confirm]`,
  ];
}

export const labyrinthPages: LessonPages<Labyrinth> = ({ turn, wanted }, { view, result, own }) => {
  const { pawn, at, found, remaining } = view.players[LEARNER];
  const [me, home, spare] = [pawnUrl(pawn), homeUrl(pawn), movableUrl(view.spare.open)];
  const chip = (treasure: number) => treasureUrl(faceOf(view, treasure));
  if (result) {
    const winner = view.players[result.winner];
    return [page(result.winner === LEARNER ? 'won' : 'lost', [pawnUrl(winner.pawn), ...winner.found.map(chip)])];
  }
  const [sought] = own?.secret ?? [];
  const target = typeof sought === 'number' ? chip(sought) : home;
  const move = wanted as LabyrinthMove | null;
  const mustTurn = move !== null && move.open !== view.spare.open;

  const pages: Page[] = [];
  if (turn === 0) {
    pages.push(
      page('welcome', strip([me], [target], [home]), `[data-cell="${at}"]`),
      page('target', [target], ...TARGET),
      page('push', strip([spare], [arrowUrl('top')]), SPARE, '[data-place]'),
    );
  }
  if (turn === 1) {
    const done = found.map((treasure) => [chip(treasure), stepUrl('confirm')]);
    pages.push(page(found.length > 0 ? 'found' : 'notFound', strip(...done, [target]), ...TARGET));
    if (view.blocked) pages.push(page('ban', [stepUrl('ban')], arrow(view.blocked)));
    pages.push(page('riding', strip([arrowUrl('left')], [me]), `[data-cell="${at}"]`));
  }

  const goal = remaining === 0 ? 'home' : 'treasure';
  if (!move) {
    const pictures = strip([arrowUrl('top')], [stepUrl('walk')], [stepUrl('confirm')]);
    return [...pages, { ...page(`outOfReach.${goal}`, pictures), task: t('labyrinth.learning.closer') }];
  }
  const task = t(mustTurn ? 'labyrinth.learning.turnAndPush' : 'labyrinth.learning.pushOnly', {
    sides: sidesOf(move.open),
    place: placeName(move),
  });
  const turning = mustTurn ? [[stepUrl('turn'), movableUrl(move.open)]] : [];
  const pictures = strip(...turning, [arrowUrl(move.side)], [target], [stepUrl('confirm')]);
  const last = page(goal === 'home' ? 'home' : mustTurn ? 'turning' : 'walk', pictures, ...stepsOf(move));
  return [...pages, { ...last, task: `${task} ${t(`labyrinth.learning.walkTo.${goal}`)}` }];
};
