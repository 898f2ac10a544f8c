import { stringify } from 'csv-stringify/sync';
import { EDITIONS, type Language } from '@shared/language';
import { printable } from '@shared/names';

/** Where a cell would begin with a formula, in a spreadsheet that splits at the other separator and so ignores our quotes. */
const HIDDEN_FORMULA = /(?<=[,;])(?=[\s"]*[=+\-@＝＋－＠])/g;

/**
 * For a spreadsheet in this language: where the decimal mark is a comma, it expects semicolons between the cells.
 * The byte-order mark tells Excel that this is UTF-8.
 */
export function csvText(rows: unknown[][], language: Language): string {
  const decimalMark = (0.5).toLocaleString(EDITIONS[language].tag)[1];
  return stringify(rows, {
    bom: true,
    delimiter: decimalMark === ',' ? ';' : ',',
    quoted_match: /[,;]/,
    escape_formulas: true,
    cast: {
      // Only text is guarded, so that a negative number stays one.
      number: (value) => ({ value: String(value).replace('.', decimalMark), escape_formulas: false, quoted_match: [] }),
      string: (value) => printable(value).trimStart().replace(HIDDEN_FORMULA, "'"),
    },
  });
}
