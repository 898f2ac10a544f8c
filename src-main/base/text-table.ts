const WIDE = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Emoji_Presentation}]/gu;

const columnsOf = (text: string) => [...text.replace(/\p{M}/gu, '')].length + (text.match(WIDE)?.length ?? 0);

/** Lines up cells for a terminal: the first column to the left, the others to the right. */
export function textTable(rows: (string | number)[][]): string {
  const cells = rows.map((row) => row.map(String));
  const widths = cells[0].map((_, i) => Math.max(...cells.map((row) => columnsOf(row[i]))));
  const pad = (cell: string, i: number) => {
    const space = ' '.repeat(widths[i] - columnsOf(cell));
    return i === 0 ? cell + space : space + cell;
  };
  return cells.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
