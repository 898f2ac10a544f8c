// What the lesson says. It speaks only of the position as it is, so it holds wherever the learner goes.
import type { Place } from '@shared/games/labyrinth/tiles';
import type { Labyrinth, LabyrinthMove } from '@shared/games/labyrinth/types';
import { LEARNER } from '@shared/learning';
import type { KeyUnder } from '@shared/message';
import { t } from '../../../i18n';
import type { LessonPages, Page } from '../../../learning/page';
import { pawnUrl } from '../art';
import { placeName, sidesOf } from '../sentences';

const page = (key: KeyUnder<'labyrinth.learning'>, ...points: string[]): Page => ({
  text: t(`labyrinth.learning.${key}`),
  points,
});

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

export const labyrinthPages: LessonPages<Labyrinth> = ({ turn, wanted }, { view, result }) => {
  if (result) return [page(result.winner === LEARNER ? 'won' : 'lost')];
  const { pawn, at, found, remaining } = view.players[LEARNER];
  const move = wanted as LabyrinthMove | null;
  const mustTurn = move !== null && move.open !== view.spare.open;

  const pages: Page[] = [];
  if (turn === 0) {
    const welcome = { ...page('welcome', `[data-cell="${at}"]`), pictures: [pawnUrl(pawn)] };
    pages.push(welcome, page('target', ...TARGET), page('push', SPARE, '[data-place]'));
  }
  if (turn === 1) pages.push(page(found.length > 0 ? 'found' : 'notFound', ...TARGET));
  if (turn === 1 && view.blocked) pages.push(page('ban', arrow(view.blocked)));

  if (turn === 1) pages.push(page('riding', `[data-cell="${at}"]`));

  const goal = remaining === 0 ? 'home' : 'treasure';
  if (!move) return [...pages, { ...page(`outOfReach.${goal}`), task: t('labyrinth.learning.closer') }];
  const task = t(mustTurn ? 'labyrinth.learning.turnAndPush' : 'labyrinth.learning.pushOnly', {
    sides: sidesOf(move.open),
    place: placeName(move),
  });
  const text = t(
    goal === 'home' ? 'labyrinth.learning.home' : mustTurn ? 'labyrinth.learning.turning' : 'labyrinth.learning.walk',
  );
  return [...pages, { text, task: `${task} ${t(`labyrinth.learning.walkTo.${goal}`)}`, points: stepsOf(move) }];
};
