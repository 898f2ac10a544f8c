import { stringify } from 'csv-stringify/sync';

/** Only text is guarded against being taken for a formula, so that a negative number stays one. */
const number = (value: number) => ({ value: String(value), escape_formulas: false });

/** For a spreadsheet. The byte-order mark tells Excel that this is UTF-8. */
export const csvText = (rows: unknown[][]): string =>
  stringify(rows, { bom: true, escape_formulas: true, cast: { number } });
