// The groups in a list that was pasted, typed, or saved from a spreadsheet.
import { CsvError, parse } from 'csv-parse/sync';
import { MOST_GROUPS, type Group } from '@shared/day';
import { MAX_NAME_LENGTH, nameKey, printable, shorten } from '@shared/names';
import { Refusal } from '../../base/refusal';
import { onFile } from '../../storage/file-errors';
import { readBytes, textIn } from '../../storage/read-json';

const MOST_LETTERS = 200_000;
const SEPARATORS = ['\t', ';', ','];
/** What a column of names may be called. A list of members has both, and then the group is meant. */
const HEADINGS = [/^(group|gruppe|team|groupe|[eé]quipe)[sn]?[ _-]?(name)?:?$/, /^(name[sn]?|noms?):?$/];
/** A title may stand above the headings. */
const HEADED_WITHIN = 10;
const MARK = /^(\d+[.)]|[-*•–])\s+/;
/** What stands round a list that is copied from a chat or a mail. */
const RULE = /^(```\w*|[-=_]{3,})$/;
const SPELLINGS: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', Ä: 'Ae', Ö: 'Oe', Ü: 'Ue', ß: 'ss', œ: 'oe' };

interface Row {
  line: number;
  cells: string[];
}

function rowsIn(text: string, delimiter: string[]): Row[] {
  const rows: Row[] = [];
  parse(text, {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    on_record(record: string[], { lines }) {
      const cells = record.map((cell) => printable(cell).replace(/\s+/g, ' ').trim().normalize());
      if (cells.some((cell) => cell && !RULE.test(cell))) rows.push({ line: lines, cells });
      return null;
    },
  });
  return rows;
}

/** Null if no column has one of the headings. */
function namedColumn(text: string): { line: number; title: string }[] | null {
  const tables = SEPARATORS.map((separator) => rowsIn(text, [separator]));
  for (const heading of HEADINGS) {
    const isHeading = (cell: string) => heading.test(nameKey(cell));
    for (const rows of tables) {
      const top = rows.slice(0, HEADED_WITHIN).findIndex(({ cells }) => cells.some(isHeading));
      if (top < 0) continue;
      const { cells: headings } = rows[top];
      const column = headings.findIndex(isHeading);
      const listed = rows.slice(top + 1).map(({ line, cells }) => ({ line, title: cells.at(column) ?? '' }));
      // A table may have a row for each member.
      const byKey = new Map(listed.toReversed().map((row) => [nameKey(row.title), row]));
      return listed.filter((row) => row.title && (headings.length === 1 || byKey.get(nameKey(row.title)) === row));
    }
  }
  return null;
}

/** A comma is part of a name, unless every line has one. */
function onlyColumn(text: string): { line: number; title: string }[] {
  const tables = [['\t', ';'], [',']].map((separators) => rowsIn(text, separators));
  const rows = tables.find((table) => table.every(({ cells }) => cells.length > 1)) ?? tables[0];
  return rows.map(({ line, cells }) => {
    const filled = cells.filter(Boolean);
    const [title, ...more] = filled.length > 1 && /^\d+\.?$/.test(filled[0]) ? filled.slice(1) : filled;
    if (more.length > 0) throw new Refusal('day.list.columns', { line });
    return { line, title };
  });
}

/** Other makers' programs can connect only with letters from A to Z, and digits. */
function connectingName(title: string): string {
  const spelt = title.replace(/./g, (letter) => SPELLINGS[letter] ?? letter).normalize('NFKD');
  return spelt.replace(/[^A-Za-z0-9]/g, '').slice(0, 40);
}

function titlesIn(text: string) {
  try {
    return namedColumn(text) ?? onlyColumn(text);
  } catch (error) {
    throw error instanceof CsvError ? new Refusal('day.list.quote') : error;
  }
}

export function groupsIn(text: string): Group[] {
  if (text.length > MOST_LETTERS) throw new Refusal('day.list.large', { most: MOST_LETTERS });
  const listed = titlesIn(text.trimEnd());
  if (listed.length < 2 || listed.length > MOST_GROUPS)
    throw new Refusal('day.list.count', { n: listed.length, most: MOST_GROUPS });
  const isMarked = listed.every(({ title }) => MARK.test(title));
  const lines = new Map<string, number>();
  return listed.map(({ line, title: typed }, index) => {
    const title = isMarked ? typed.replace(MARK, '') : typed;
    if (title.length > MAX_NAME_LENGTH) throw new Refusal('day.list.long', { line, most: MAX_NAME_LENGTH });
    const name = connectingName(title) || `Group${index + 1}`;
    for (const key of new Set([title, name].map(nameKey))) {
      const first = lines.get(key);
      if (first) throw new Refusal('day.list.twice', { first, line, name: shorten(title, 40) });
      lines.set(key, line);
    }
    return { name, title, bot: null };
  });
}

export const readList = (path: string): Promise<string> =>
  onFile(printable(path), async () => textIn(await readBytes(path)));
