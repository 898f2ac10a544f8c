// What the lesson says at each of the learner's turns. Its deal and script are in src-main/games/faraway/learning.
import { printedNumber, ROUNDS, type CardId, type CardSymbol } from '@shared/games/faraway/cards';
import { inSight, type Faraway, type FarawayMove } from '@shared/games/faraway/types';
import { LEARNER } from '@shared/learning';
import type { KeyUnder } from '@shared/message';
import type { TableSnapshot } from '@shared/table';
import { t } from '../../../i18n';
import type { LessonPages, Page } from '../../../learning/page';
import { symbolUrl } from '../art';
import { reasonFor } from '../sentences';

const card = (id: CardId) => `[data-piece="${id}"]`;
const regions = (...printed: number[]) => printed.map((number) => card(number - 1));
const padCell = (place: number) => `[data-cell="${LEARNER}-${ROUNDS - place}"]`;

const page = (key: KeyUnder<'faraway.learning.lesson'>, points: string[] = [], symbols: CardSymbol[] = []): Page => ({
  text: t(`faraway.learning.lesson.${key}`),
  points,
  pictures: symbols.map((symbol) => symbolUrl(symbol)),
});

const STONES: CardSymbol[] = ['mineral', 'mineral'];

/** A list for each turn: playing and collecting, round after round. */
const TURNS: (() => Page[])[] = [
  () => [
    page('welcome', [`[data-seat="${LEARNER}"] .row .slot`]),
    page('quest', regions(21), STONES),
    page('wonders', regions(2), STONES),
    page('questFirst'),
  ],
  () => [page('centre')],
  () => [page('feed')],
  () => [page('met', regions(21, 2), STONES), page('experimentLater')],
  () => [page('bigQuest', [], ['animal', 'animal', 'plant'])],
  () => [page('sanctuary', ['.offer .card']), page('sanctuarySeen', [], ['animal'])],
  () => [page('feedAgain', [], ['animal', 'plant'])],
  () => [page('metAgain')],
  () => [page('experiment', [], [...STONES, 'animal'])],
  () => [page('failed', regions(2, 46), STONES), page('flatFame')],
  () => [page('counting', [], ['night'])],
  () => [page('anyCard')],
  () => [page('night', [], ['night'])],
  () => [page('nightSanctuary', [], ['night'])],
  () => [page('lastCard')],
  () => [page('lastSanctuary', [], ['plant'])],
];

const ENDING = () => [
  page('wayBack'),
  page('whyFailed', [...regions(46), padCell(4)], STONES),
  page('whyMet', [...regions(21, 2), padCell(0)], STONES),
  page('moral'),
];

function withTask(last: Page, wanted: Partial<FarawayMove>, hand: readonly CardId[]): Page {
  if (wanted.type === 'explore' && wanted.card !== undefined) {
    const task = t('faraway.learning.lesson.play', {
      card: printedNumber(wanted.card),
      key: hand.indexOf(wanted.card) + 1,
    });
    return { ...last, task, points: [card(wanted.card)] };
  }
  const { sanctuary = null, region = null } = wanted.type === 'collect' ? wanted : {};
  const cards = [sanctuary, region].filter((id) => id !== null).map(card);
  const take =
    region === null
      ? t('faraway.learning.lesson.anyRegion')
      : t('faraway.learning.lesson.region', { card: printedNumber(region) });

  const takesNone = 'region' in wanted && region === null;
  return {
    ...last,
    task: takesNone
      ? t('faraway.learning.lesson.keep')
      : t(`faraway.learning.lesson.${sanctuary === null ? 'take' : 'keepAndTake'}`, { take }),
    points: cards.map((one) => `${one}:not(.picked)`),
  };
}

/** Off the script, the end is explained from the row that the learner really laid. */
function ownEnding({ details }: TableSnapshot<Faraway>): Page[] {
  const scores = details.columns[LEARNER].regions;
  const failed = scores.findLast(({ unmet }) => unmet.length > 0);
  const why = failed && {
    text: t('faraway.learning.lesson.ownFailure', { card: printedNumber(failed.card), reason: reasonFor(failed) }),
    points: [card(failed.card), padCell(scores.indexOf(failed))],
  };
  return [page('wayBack'), ...(why ? [why] : []), page('moral')];
}

export const farawayPages: LessonPages<Faraway> = ({ turn, hasStrayed, wanted }, table) => {
  if (table.result) return hasStrayed ? ownEnding(table) : ENDING();
  if (!wanted) return [page('strayed')];
  const pages = TURNS[turn]();
  return pages.with(-1, withTask(pages[pages.length - 1], wanted, inSight(table.view.players[LEARNER].hand)));
};
