// The drawn figures that a text can name. Each is given the language, and the text in the picture's square brackets.
import type { Language } from '@shared/language';
import { LEVELS } from '@shared/ladder';
import { advice as farawayAdvice } from '../../src-renderer/games/faraway/advice';
import { advice as labyrinthAdvice } from '../../src-renderer/games/labyrinth/advice';
import { adviceFigure } from './advice';
import { cover } from './cover';
import { cardAnatomy, cardKinds, expansionCards, questKinds, scoredRow, symbols } from './faraway-figures';
import { escaped } from './html';
import { label, labelList } from './labels';
import { pawns, pushExample, treasures } from './labyrinth-figures';

type Figure = (language: Language, caption: string) => string;

/** Each line of such a list reads "key, key: what they do". */
const keys =
  (titlePath: string, listPath: string): Figure =>
  (language) => {
    const rows = labelList(language, listPath).map((line) => {
      const colon = line.indexOf(': ');
      const names = line.slice(0, colon).trim().split(', ');
      return `<dt>${names.map((name) => `<kbd>${escaped(name)}</kbd>`).join(' ')}</dt><dd>${escaped(line.slice(colon + 2))}</dd>`;
    });
    return `<figcaption>${label(language, titlePath)}</figcaption><dl>${rows.join('')}</dl>`;
  };

/** The caption has the heads of the columns. */
const levels: Figure = (language, caption) => {
  const row = (tag: string, cells: string[]) =>
    `<tr>${cells.map((cell) => `<${tag}>${escaped(cell)}</${tag}>`).join('')}</tr>`;
  const rows = LEVELS.map((level) =>
    row(
      'td',
      ['botNames', 'faraway.levels', 'labyrinth.levels'].map((group) => label(language, `${group}.${level}`)),
    ),
  );
  return `<table>${row('th', caption.split('; '))}${rows.join('')}</table>`;
};

export const FIGURES: Record<string, Figure> = {
  cover,
  'card-anatomy': cardAnatomy,
  'card-kinds': cardKinds,
  'quest-kinds': questKinds,
  'expansion-cards': expansionCards,
  'scored-row': scoredRow('as played'),
  'scored-row-reversed': scoredRow('reversed'),
  symbols,
  pawns,
  'push-example': pushExample,
  treasures,
  levels,
  'advice-faraway': adviceFigure('faraway', farawayAdvice),
  'advice-labyrinth': adviceFigure('labyrinth', labyrinthAdvice),
  'keys-common': keys('keys.title', 'keys.list'),
  'keys-faraway': keys('faraway.rules.keysTitle', 'faraway.rules.keys'),
  'keys-labyrinth': keys('labyrinth.rules.keysTitle', 'labyrinth.rules.keys'),
};
